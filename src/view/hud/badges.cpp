#include "view/hud/badges.hpp"

#include "view/gfx/foam.hpp"
#include "view/gfx/motion.hpp"
#include "view/gfx/panel.hpp"
#include "view/gfx/shapes.hpp"
#include "view/hud/damage_plan.hpp"
#include "view/hud/hud_style.hpp"

namespace broadside::view {
namespace {

constexpr float introduction_ticks = 100;

bool is_being_introduced(const Moment& moment, ShipId ship) {
    return moment.world.phase == world::Phase::countdown ||
           std::min(static_cast<float>(moment.world.clock), moment.vessel(ship).since_placed(moment.now())) <
               introduction_ticks;
}

/// A ring that closes on a player's ship, again and again.
void draw_homing_ring(const Canvas& canvas, const Pane& pane, const Moment& moment, ShipId ship) {
    const float open = 1 - cycled(moment.now(), 40);
    const Spot radii = Spot{1, 1} * (half_length_of(moment.setup.hull(ship)) + 5 + 16 * open * open);
    draw_ring(canvas, spot_of(pane.on_screen(moment.position(ship))), radii, on_water(tones_of(ship).mid));
}

/// The captain's name, or "you", over the badge; or under the ship if there is no room there.
void draw_introduction(const Canvas& canvas, const Pane& pane, const Moment& moment, ShipId ship, Point badge) {
    const bool own = pane.steers(ship);
    const std::string name = own && pane.players.size() == 1 ? "You" : short_name(moment.setup, ship);
    const TextStyle style{.font = own ? Font::bold : Font::small,
                          .colour = own ? Colour::white : tones_of(ship).light,
                          .align = Align::centre,
                          .outline = Colour::ink};
    const int margin = text_width(name, style) / 2 + 2;
    Point at{std::clamp(badge.x, pane.area.x + margin, pane.area.right() - margin), badge.y - (own ? 24 : 14)};
    if (own) {
        draw_homing_ring(canvas, pane, moment, ship);
    }
    if (at.y < below_top_row(pane).y) {
        const Rect box = box_round(pane, moment, ship);
        at = {std::clamp(box.centre().x, pane.area.x + margin, pane.area.right() - margin), box.bottom() + 3};
    } else if (own) {
        static const Image pointer = outlined(hud_sprite("pointer"));
        at.y -= nearest(4 * lobbed(cycled(moment.now(), 30)));
        canvas.blit(pointer, {badge.x - pointer.width() / 2, at.y + 9}, livery_of(ship));
    }
    draw_text(canvas, at, name, style);
}

const Image& rimmed_pennant(ShipId ship) {
    static const auto pennants = [] {
        std::array<Image, wire::max_ships> all;
        for (const ShipId each : wire::all_ships) {
            all[wire::index_of(each)] = outlined(pennant(each), Colour::white, Corners::square);
        }
        return all;
    }();
    return pennants[wire::index_of(ship)];
}

void draw_badge(const Canvas& canvas, const Pane& pane, const Moment& moment, ShipId ship, Point badge) {
    if (is_being_introduced(moment, ship)) {
        draw_introduction(canvas, pane, moment, ship, badge);
    }
    const bool own = pane.steers(ship) && pane.players.size() < moment.setup.seats.size();
    const Image& picture = own ? rimmed_pennant(ship) : pennant(ship);
    canvas.blit(picture, centred(picture, badge));
    if (moment.setup.teams) {
        draw_team_tag(canvas, badge + Point{7, -4}, moment.setup.seat(ship).team);
    }
    if (moment.health(ship) < 1) {
        const Rect bar{badge.x - 8, badge.y + 8, 17, 2};
        fill_rounded(canvas, bar.grown(1), Colour::ink);
        draw_hull_bar(canvas, bar, moment, ship);
    }
}

/// Calls `draw` with each ship in view and the middle of her pennant.
void for_each_badge(const Pane& pane, const Moment& moment, const LabelPlaces& places, auto draw) {
    for (const ShipId ship : moment.setup.ships()) {
        if (moment.afloat(ship) && pane.shows(moment.position(ship))) {
            const Rect area = places.place(pane, moment, ship, Label::badge, badge_size);
            draw(ship, Point{area.centre().x, area.y + pennant(ship).height() / 2});
        }
    }
}

} // namespace

void draw_pennants(const Canvas& canvas, const Pane& pane, const Moment& moment, const LabelPlaces& places) {
    for_each_badge(pane, moment, places, [&](ShipId ship, Point badge) { draw_pennant(canvas, badge, ship); });
}

void draw_badges(const Canvas& canvas, const Pane& pane, const Moment& moment, const LabelPlaces& places) {
    for_each_badge(pane, moment, places,
                   [&](ShipId ship, Point badge) { draw_badge(canvas, pane, moment, ship, badge); });
}

} // namespace broadside::view
