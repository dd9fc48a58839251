#include "view/hud/sights.hpp"

#include "view/gfx/foam.hpp"
#include "view/gfx/shapes.hpp"
#include "view/hud/label_places.hpp"
#include "view/hud/wording.hpp"

namespace broadside::view {
namespace {

constexpr int reticle_arm = 6;

/// Dots ahead of the bow, where a torpedo would run.
void draw_tube_line(const Canvas& canvas, const Pane& pane, const Moment& moment, ShipId ship) {
    constexpr int dots = 6;
    constexpr float dot_pitch = 9;
    const world::Ship& state = moment.world.ship(ship);
    if (state.torpedoes == 0 || state.torpedo_reload > 0) {
        return;
    }
    const Stance stance = moment.stance(ship);
    const float bow = half_length_of(moment.setup.hull(ship));
    for (int dot = 1; dot <= dots; ++dot) {
        const Point at = pane.on_screen(stance.place({bow + 4 + dot_pitch * static_cast<float>(dot), 0}));
        canvas.plot(at, foam(mix(0.8F, 0.4F, share_of(dot, dots))));
    }
}

/// A dotted stretch of the circle that the guns can reach, toward a ship beyond it.
void draw_gun_reach(const Canvas& canvas, const Pane& pane, const Moment& moment, ShipId ship, ShipId target) {
    constexpr int dots_a_side = 6;
    constexpr float dot_pitch = 5;
    const Spot from = moment.position(ship);
    const Spot toward = unit(moment.position(target) - from);
    const float range = in_pixels(moment.setup.class_rules(ship).gun_range);
    if (length(moment.position(target) - from) > 2 * range) {
        return;
    }
    for (int dot = -dots_a_side; dot <= dots_a_side; ++dot) {
        const Spot out = unit(toward + starboard_of(toward) * (static_cast<float>(dot) * dot_pitch / range));
        canvas.plot(pane.on_screen(from + out * range), tones_of(ship).mid);
    }
}

/// `rank` counts the reticles that are already on this target, which this one goes round.
void draw_reticle(const Canvas& canvas, const Pane& pane, const Moment& moment, const Player& player, int rank) {
    const bool can_fire = why_no_shot(player.readout).empty();
    const Rect box = box_round(pane, moment, player.readout.lock).grown(1 + 2 * rank);
    const int arm = can_fire ? reticle_arm : reticle_arm - 2;
    const Colour plain = can_fire ? Colour::white : Colour::steel_light;
    draw_corners(canvas, box, arm, Colour::ink, 1);
    draw_corners(canvas, box, arm, pane.players.size() > 1 ? tones_of(player.ship).mid : plain);
}

} // namespace

void draw_sights(const Canvas& canvas, const Pane& pane, const Moment& moment) {
    if (moment.world.phase != world::Phase::battle) {
        return;
    }
    std::array<int, wire::max_ships> reticles{};
    for (const Player& player : pane.players) {
        if (!moment.afloat(player.ship)) {
            continue;
        }
        draw_tube_line(canvas, pane, moment, player.ship);
        const ShipId target = player.readout.lock;
        if (!moment.afloat(target)) {
            continue;
        }
        if (player.readout.aim == world::Aim::out_of_range) {
            draw_gun_reach(canvas, pane, moment, player.ship, target);
        }
        if (pane.shows(moment.position(target))) {
            draw_reticle(canvas, pane, moment, player, reticles[wire::index_of(target)]++);
        }
    }
}

} // namespace broadside::view
