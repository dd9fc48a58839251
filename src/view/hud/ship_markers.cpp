#include "view/hud/ship_markers.hpp"

#include "view/effects/foam.hpp"
#include "view/effects/scatter.hpp"
#include "view/gfx/panel.hpp"
#include "view/gfx/shapes.hpp"
#include "view/hud/damage_plan.hpp"
#include "view/hud/hud_style.hpp"
#include "view/hud/wording.hpp"

namespace broadside::view {
namespace {

constexpr float introduction_ticks = 100;
constexpr int reticle_arm = 6;
constexpr int reticle_tab_height = 11;

/// A box round a ship's hull and upperworks, on the screen.
Rect box_round(const Pane& pane, const Moment& moment, ShipId ship) {
    const world::Hull& hull = moment.setup.hull(ship);
    const Stance stance = moment.stance(ship);
    const float beam = in_pixels(hull.beam) / 2;
    const Spot keel = direction(stance.heading) * (in_pixels(hull.length) / 2 - beam);
    // In steps of two pixels, so that what hangs on the box does not fidget.
    const auto reach = [&](float along) { return 2 * rounded_up((std::abs(along) + beam + 3) / 2); };
    const Point centre = pane.on_screen(stance.position) - Point{0, freeboard};
    return {centre.x - reach(keel.x), centre.y - reach(keel.y) - 1, 2 * reach(keel.x) + 1, 2 * reach(keel.y) + 3};
}

bool steers(const Pane& pane, ShipId ship) {
    return std::any_of(pane.players.begin(), pane.players.end(), [&](const Player& one) { return one.ship == ship; });
}

bool is_being_introduced(const Moment& moment, ShipId ship) {
    return moment.world.phase == world::Phase::countdown ||
           std::min(static_cast<float>(moment.world.clock), moment.vessel(ship).since_placed(moment.now())) <
               introduction_ticks;
}

void draw_introduction(const Canvas& canvas, const Pane& pane, const Moment& moment, ShipId ship, Point foot) {
    if (!steers(pane, ship)) {
        draw_text(canvas, foot - Point{0, 7}, short_name(moment.setup, ship), floating(tones_of(ship).light));
        return;
    }
    static const Image pointer = outlined(hud_sprite("pointer"));
    foot.y -= nearest(4 * lobbed(std::fmod(moment.now() + 1, 30.0F) / 30));
    canvas.blit(pointer, foot - Point{pointer.width() / 2, pointer.height()}, livery_of(ship));
    draw_text(canvas, foot - Point{0, 16}, pane.players.size() == 1 ? "You" : short_name(moment.setup, ship),
              {.font = Font::bold, .align = Align::centre, .outline = Colour::ink});

    const float closing = 1 - std::fmod(moment.now() + 1, 40.0F) / 40;
    const Spot radii = Spot{1, 1} * (in_pixels(moment.setup.hull(ship).length) / 2 + 5 + 16 * closing * closing);
    const Spot centre = spot_of(pane.on_screen(moment.position(ship)));
    draw_ring(canvas, centre, radii, on_water(tones_of(ship).mid));
}

void draw_label(const Canvas& canvas, const Pane& pane, const Moment& moment, ShipId ship, bool details) {
    const Rect box = box_round(pane, moment, ship);
    const Point badge{box.centre().x, box.y - 13};
    if (!details) {
        draw_pennant(canvas, badge + Point{0, 3}, ship);
        return;
    }
    if (is_being_introduced(moment, ship)) {
        draw_introduction(canvas, pane, moment, ship, badge - Point{0, 7});
    } else if (pane.players.empty()) {
        draw_text(canvas, badge - Point{0, 14}, short_name(moment.setup, ship), floating(tones_of(ship).light));
    }
    if (moment.setup.teams) {
        draw_team_tag(canvas, badge + Point{7, -4}, moment.setup.seat(ship).team);
    }
    draw_pennant(canvas, badge, ship);
    if (moment.health(ship) < 1) {
        const Rect bar{badge.x - 8, badge.y + 7, 17, 2};
        fill_rounded(canvas, bar.grown(1), Colour::ink);
        draw_hull_bar(canvas, bar, moment, ship);
    }
}

/// Dots ahead of the bow, where a torpedo would run.
void draw_tube_line(const Canvas& canvas, const Pane& pane, const Moment& moment, ShipId ship) {
    constexpr int dots = 6;
    constexpr float dot_pitch = 9;
    const world::Ship& state = moment.world.ship(ship);
    if (state.torpedoes == 0 || state.torpedo_reload > 0) {
        return;
    }
    const Stance stance = moment.stance(ship);
    const float bow = in_pixels(moment.setup.hull(ship).length) / 2;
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
    const Rect tab{box.centre().x - width / 2,
                   target.bottom() + (shared || !obstacle.empty() ? 1 : -1) + rank * reticle_tab_height, width,
                   text_height(style) + 4};
    fill_rounded(canvas, tab, Colour::ink);
    draw_text(canvas, tab.corner() + Point{number + 3, 2}, text, style);
    if (shared) {
        canvas.fill({tab.x + 1, tab.y + 1, 7, tab.height - 2}, tones.mid);
        draw_text(canvas, {tab.x + 3, tab.centre().y - 2}, std::to_string(static_cast<int>(player.ship)),
                  {.colour = Colour::ink});
    }
}

} // namespace

void draw_ship_labels(const Canvas& canvas, const Pane& pane, const Moment& moment, bool details) {
    for (const ShipId ship : moment.setup.ships()) {
        if (moment.afloat(ship) && pane.sight().contains(nearest(moment.position(ship)))) {
            draw_label(canvas, pane, moment, ship, details);
        }
    }
}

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
}

} // namespace broadside::view
