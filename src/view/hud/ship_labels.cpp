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

/// The highest row of a pane that is clear of the HUD.
int ceiling_of(const Pane& pane) {
    constexpr int top_row_height = 25;
    return pane.area.y == 0 ? top_row_height : pane.area.y + 2;
}

/// A ring that closes on a player's ship, again and again.
void draw_homing_ring(const Canvas& canvas, const Pane& pane, const Moment& moment, ShipId ship) {
    const float open = 1 - std::fmod(moment.now() + 1, 40.0F) / 40;
    const Spot radii = Spot{1, 1} * (half_length_of(moment.setup.hull(ship)) + 5 + 16 * open * open);
    draw_ring(canvas, spot_of(pane.on_screen(moment.position(ship))), radii, on_water(tones_of(ship).mid));
}

/// The captain's name, or "you", over the badge; or under the ship if there is no room there.
void draw_introduction(const Canvas& canvas, const Pane& pane, const Moment& moment, ShipId ship, Point badge) {
    const bool own = steers(pane, ship);
    const std::string name = own && pane.players.size() == 1 ? "You" : short_name(moment.setup, ship);
    const TextStyle style{.font = own ? Font::bold : Font::small,
                          .colour = own ? Colour::white : tones_of(ship).light,
                          .align = Align::centre,
                          .outline = Colour::ink};
    const int margin = text_width(name, style) / 2 + 2;
    Point at{std::clamp(badge.x, pane.area.x + margin, pane.area.right() - margin), badge.y - (own ? 23 : 14)};
    if (own) {
        draw_homing_ring(canvas, pane, moment, ship);
    }
    if (at.y < ceiling_of(pane)) {
        const Rect box = box_round(pane, moment, ship);
        at = {std::clamp(box.centre().x, pane.area.x + margin, pane.area.right() - margin), box.bottom() + 3};
    } else if (own) {
        static const Image pointer = outlined(hud_sprite("pointer"));
        at.y -= nearest(4 * lobbed(std::fmod(moment.now() + 1, 30.0F) / 30));
        canvas.blit(pointer, {badge.x - pointer.width() / 2, at.y + 9}, livery_of(ship));
    }
    draw_text(canvas, at, name, style);
}

/// Over the ship; or beside her, where it would be under the HUD or on another ship.
Point badge_place(const Pane& pane, const Moment& moment, ShipId ship, int lift) {
    constexpr int badge_reach = 6;
    const Rect box = box_round(pane, moment, ship);
    const int highest = ceiling_of(pane) + badge_reach;
    const int abreast = std::max(highest, box.centre().y - 2);
    const std::array places{Point{box.centre().x, box.y - lift}, Point{box.right() + 11, abreast},
                            Point{box.x - 12, abreast}};
    const auto is_free = [&](Point place) {
        const auto ships = moment.setup.ships();
        return place.y >= highest && pane.area.grown(-badge_reach).contains(place) &&
               std::none_of(ships.begin(), ships.end(), [&](ShipId other) {
                   return moment.afloat(other) && box_round(pane, moment, other).contains(place);
               });
    };
    const auto free = std::find_if(places.begin(), places.end(), is_free);
    return free != places.end() ? *free : places.front();
}

void draw_label(const Canvas& canvas, const Pane& pane, const Moment& moment, ShipId ship) {
    const Point badge = badge_place(pane, moment, ship, 13);
    if (is_being_introduced(moment, ship)) {
        draw_introduction(canvas, pane, moment, ship, badge);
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
            details ? draw_label(canvas, pane, moment, ship)
                    : draw_pennant(canvas, badge_place(pane, moment, ship, 9), ship);
        }
    }
}

} // namespace broadside::view
