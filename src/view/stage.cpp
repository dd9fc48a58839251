#include "view/stage.hpp"

#include "view/effects/lighthouse_ring.hpp"
#include "view/effects/pickups.hpp"
#include "view/effects/shots.hpp"
#include "view/scenery/storm.hpp"
#include "view/ships/fires.hpp"
#include "view/ships/fleet_art.hpp"

namespace broadside::view {

void draw_stage(const Canvas& canvas, Point top_left, const Moment& moment, Scenery& scenery, const Effects& effects) {
    const float seconds = std::max(moment.now(), 0.0F) / wire::ticks_per_second;
    const Canvas chart = canvas.from(-top_left);

    scenery.draw(canvas, top_left, seconds, moment.world.breaches);
    effects.draw_on_water(chart, moment);
    draw_wakes(chart, moment);
    draw_torpedoes(chart, moment);
    scenery.draw_overhead(canvas, top_left, seconds);
    if (const world::Storm& storm = moment.world.storm; storm.active) {
        draw_storm(canvas, top_left, seconds, {spot_of(storm.calm.centre), in_pixels(storm.calm.radius)}, moment.flash);
    }
    draw_lighthouse_ring(chart, moment);
    draw_mines(chart, moment);
    draw_crates(chart, moment);

    // Smoke and spray go under the ships, so that a captain never loses sight of one.
    effects.draw_smoke_and_spray(chart, moment);
    draw_smoke_screens(chart, moment, CloudPart::body);
    draw_wrecks(chart, moment);
    draw_ships(chart, moment);
    draw_smoke_screens(chart, moment, CloudPart::veil);
    draw_fires(chart, moment);
    effects.draw_in_air(chart, moment);
    draw_shells(chart, moment);
}

} // namespace broadside::view
