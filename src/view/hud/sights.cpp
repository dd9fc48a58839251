#include "view/hud/sights.hpp"

#include "view/effects/foam.hpp"
#include "view/gfx/panel.hpp"
#include "view/gfx/shapes.hpp"
#include "view/hud/hud_style.hpp"
#include "view/hud/ship_labels.hpp"
#include "view/hud/wording.hpp"

namespace broadside::view {
namespace {

constexpr int reticle_arm = 6;
constexpr int reticle_tab_height = 11;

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

/// `rank` counts the reticles that are already on this target, which this one goes round and under.
void draw_reticle(const Canvas& canvas, const Pane& pane, const Moment& moment, const Player& player, int rank) {
    const bool shared = pane.players.size() > 1;
    const std::string_view obstacle = why_no_shot(player.readout);
    const Tones tones = shared ? tones_of(player.ship) : Tones{Colour::steel, Colour::white, Colour::white};
    const Rect target = box_round(pane, moment, player.readout.lock).grown(2);
    const Rect box = target.grown(3 * rank);
    const int arm = obstacle.empty() ? reticle_arm : reticle_arm - 2;
    draw_corners(canvas, box, arm, Colour::ink, 1);
    draw_corners(canvas, box, arm, obstacle.empty() || shared ? tones.mid : Colour::steel_light);

    const std::string text = obstacle.empty() ? std::to_string(player.readout.hit_chance) + "%" : std::string(obstacle);
    const TextStyle style = obstacle.empty() ? TextStyle{.font = Font::bold, .colour = tones.mid}
                                             : TextStyle{.colour = Colour::steel_light};
    const int number = shared ? 8 : 0;
    const int width = number + text_width(text, style) + 6;
    Rect tab{box.centre().x - width / 2,
             target.bottom() + (shared || !obstacle.empty() ? 1 : -1) + rank * reticle_tab_height, width,
             text_height(style) + 4};
    if (const Rect own = box_round(pane, moment, player.ship).grown(-3); overlap(tab, own)) {
        // At close quarters it steps aside, rather than hide the player's own ship.
        tab.x = own.centre().x < box.centre().x ? std::max(own.right(), box.right()) + 2
                                                : std::min(own.x, box.x) - width - 2;
    }
    fill_rounded(canvas, tab, Colour::ink);
    draw_text(canvas, tab.corner() + Point{number + 3, 2}, text, style);
    if (shared) {
        canvas.fill({tab.x + 1, tab.y + 1, 7, tab.height - 2}, tones.mid);
        draw_text(canvas, {tab.x + 3, tab.centre().y - 2}, std::to_string(static_cast<int>(player.ship)),
                  {.colour = Colour::ink});
    }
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
        if (pane.sight().contains(nearest(moment.position(target)))) {
            draw_reticle(canvas, pane, moment, player, reticles[wire::index_of(target)]++);
        }
    }
    for (const Player& player : pane.players) {
        const auto trouble =
            moment.afloat(player.ship) ? trouble_of(moment.world, player.ship, player.readout) : std::nullopt;
        if (trouble && trouble->urgent) {
            const Rect box = box_round(pane, moment, player.ship);
            const int below = box.bottom() + 5 + reticles[wire::index_of(player.ship)] * reticle_tab_height;
            draw_text(canvas, {box.centre().x, below}, trouble->headline, floating(trouble->colour));
        }
    }
}

} // namespace broadside::view
