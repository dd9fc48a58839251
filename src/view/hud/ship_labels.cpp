#include "view/hud/ship_labels.hpp"

#include "view/effects/foam.hpp"
#include "view/effects/scatter.hpp"
#include "view/gfx/panel.hpp"
#include "view/gfx/shapes.hpp"
#include "view/hud/damage_plan.hpp"
#include "view/hud/hud_style.hpp"

namespace broadside::view {
namespace {

constexpr float introduction_ticks = 100;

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
    const Spot radii = Spot{1, 1} * (half_length_of(moment.setup.hull(ship)) + 5 + 16 * closing * closing);
    const Spot centre = spot_of(pane.on_screen(moment.position(ship)));
    draw_ring(canvas, centre, radii, on_water(tones_of(ship).mid));
}

/// Over the ship, or beside her where it would be under the HUD or out of the picture.
Point badge_place(const Pane& pane, Rect box) {
    constexpr int lift = 13;
    const int highest = pane.area.y + (pane.area.y == 0 ? 31 : 8);
    if (box.y - lift >= highest) {
        return {box.centre().x, box.y - lift};
    }
    const bool leftward = box.centre().x > pane.area.right() - 60;
    return {leftward ? box.x - lift - 4 : box.right() + lift, std::max(highest, box.centre().y)};
}

void draw_label(const Canvas& canvas, const Pane& pane, const Moment& moment, ShipId ship, bool details) {
    const Rect box = box_round(pane, moment, ship);
    const Point badge = badge_place(pane, box);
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

} // namespace

Rect box_round(const Pane& pane, const Moment& moment, ShipId ship) {
    const world::Hull& hull = moment.setup.hull(ship);
    const Stance stance = moment.stance(ship);
    const float beam = in_pixels(hull.beam) / 2;
    const Spot keel = direction(stance.heading) * (half_length_of(hull) - beam);
    // In steps of two pixels, so that what hangs on the box does not fidget.
    const auto reach = [&](float along) { return 2 * rounded_up((std::abs(along) + beam + 3) / 2); };
    const Point centre = pane.on_screen(stance.position) - Point{0, freeboard};
    return {centre.x - reach(keel.x), centre.y - reach(keel.y) - 1, 2 * reach(keel.x) + 1, 2 * reach(keel.y) + 3};
}

void draw_ship_labels(const Canvas& canvas, const Pane& pane, const Moment& moment, bool details) {
    for (const ShipId ship : moment.setup.ships()) {
        if (moment.afloat(ship) && pane.sight().contains(nearest(moment.position(ship)))) {
            draw_label(canvas, pane, moment, ship, details);
        }
    }
}

} // namespace broadside::view
