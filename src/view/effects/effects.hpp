#pragma once

#include "view/effects/air_effects.hpp"
#include "view/effects/blast.hpp"
#include "view/effects/water_effects.hpp"
#include "view/gfx/scatter.hpp"
#include "view/moment.hpp"

namespace broadside::view {

/// All the smoke, spray and fire that the rules know nothing of. It draws in pixels of the chart.
class Effects {
public:
    /// Call once a tick, after the fleet has observed it.
    void observe(const Moment& moment, std::span<const world::Event> events);

    /// What lies under wakes and ships.
    void draw_on_water(const Canvas& canvas, const Moment& moment) const;
    void draw_smoke_and_spray(const Canvas& canvas, const Moment& moment) const;
    /// What flies over everything, and is soon gone.
    void draw_in_air(const Canvas& canvas, const Moment& moment) const;

private:
    // What events leave: event_effects.cpp.
    void mark(const Moment& moment, const world::Event& event);
    void mark_gunfire(const Moment& moment, const world::Event& event);
    void mark_hit(const world::Event& event);
    void mark_land_hit(const Moment& moment, const world::Event& event);
    void mark_breach(const Moment& moment, const world::Event& event);

    // What ships and torpedoes give off from tick to tick: trail_effects.cpp.
    void trail_smoke(const Moment& moment, ShipId id);
    void scrape(const Moment& moment, ShipId id);
    void founder(const Moment& moment, ShipId id);
    void trail_torpedoes(const world::World& world);

    void explode(Spot position, float radius, wire::Tick delay = 0);
    void splash(Spot position, wire::Tick delay = 0);
    void spout(Spot position);
    [[nodiscard]] Scatter scatter_at(Spot position) const;

    wire::Tick tick_ = 0; ///< When what is being observed began.
    wire::Tick last_breach_ = -1;
    bool polar_ = false;
    Swarm<Slick, 8> slicks_;
    Swarm<Track, 320> tracks_;
    Swarm<Ripple, 48> ripples_;
    Swarm<Splash, 40> splashes_;
    Swarm<Geyser, 8> geysers_;
    Swarm<Puff, 400> puffs_;
    Swarm<Blast, 32> blasts_;
    Swarm<Debris, 24> debris_;
};

/// The colours of what flies from a cell that is struck: stone, ice or earth, or spray from a reef or the chart's edge.
Tones rubble_of(const sea::Chart& chart, Cell cell);

} // namespace broadside::view
