#include "view/hud/hud.hpp"

#include "view/hud/banners.hpp"
#include "view/hud/clock.hpp"
#include "view/hud/plates.hpp"
#include "view/ships/fleet_art.hpp"

namespace broadside::view {
namespace {

constexpr int hud_margin = 2;
constexpr int clock_width = 52;
constexpr int brief_clock_height = 11;
constexpr Rect corner_map_room{0, 0, 92, 70};
constexpr Rect middle_map_room{0, 0, 66, 50};
constexpr Rect quarter_map_room{0, 0, 230, 140};

/// Team-mates side by side.
FixedList<ShipId, wire::max_ships> ships_by_team(const world::Setup& setup) {
    FixedList<ShipId, wire::max_ships> ships;
    for (const world::Team team : {world::Team::first, world::Team::second}) {
        for (const ShipId ship : setup.ships()) {
            if ((setup.teams ? setup.seat(ship).team : world::Team::first) == team) {
                ships.push_back(ship);
            }
        }
    }
    return ships;
}

/// Where the plate in a `slot` from 0 to 3 goes, in a row along the top with the clock in its middle.
Rect top_row_place(Rect size, int slot, int gap) {
    const int pitch = size.width + gap;
    const int from_middle =
        slot < 2 ? (slot - 2) * pitch - clock_width / 2 : (slot - 2) * pitch + clock_width / 2 + gap;
    return size.moved({screen.width / 2 + from_middle, 1});
}

} // namespace

/// One frame's plates while they are being drawn.
struct Hud::Sheet {
    const Canvas& canvas;
    const Layout& layout;
    const Moment& moment;
    const Frame& frame;
    Plates taken;

    Rect take(Rect area) {
        if (!area.empty()) {
            taken.push_back(area);
        }
        return area;
    }

    [[nodiscard]] const Player* player_of(ShipId ship) const {
        const auto found = std::find_if(frame.players.begin(), frame.players.end(),
                                        [ship](const Player& player) { return player.ship == ship; });
        return found == frame.players.end() ? nullptr : &*found;
    }

    /// `size` in a bottom corner of the screen.
    [[nodiscard]] Rect at_bottom(Rect size, bool right) const {
        return size.moved({right ? screen.width - hud_margin - size.width : hud_margin,
                           screen.height - frame.footer - hud_margin - size.height});
    }

    void put_strip(Rect area, ShipId ship) {
        const Player* player = player_of(ship);
        draw_strip(canvas, take(area), moment, ship, player);
        if (player != nullptr) {
            take(draw_alert(canvas, area, moment, *player, layout.panes.size() == frame.players.size()));
        }
    }

    /// Two ships, the clock, and two more. With only two ships, one goes on each side.
    void put_top_row(Rect size) {
        int slot = moment.setup.seats.size() <= 2 ? 1 : 0;
        for (const ShipId ship : ships_by_team(moment.setup)) {
            if (size == card_size) {
                draw_card(canvas, take(top_row_place(size, slot++, 2)).corner(), moment, ship);
            } else {
                put_strip(top_row_place(size, slot++, 1), ship);
            }
        }
        draw_clock(canvas, take({(screen.width - clock_width) / 2, 1, clock_width, size.height}), moment);
    }

    /// A map with the clock on one line below it.
    void put_map(const Minimap& map, Point centre) {
        const Rect area = take(map.size().moved(centre - map.size().centre() - Point{0, brief_clock_height / 2}));
        const int width = std::max(area.width, middle_map_room.width);
        map.draw(canvas, area.corner(), moment, nullptr);
        draw_clock(canvas, take({centre.x - width / 2, area.bottom() - 1, width, brief_clock_height}), moment);
    }
};

Plates Hud::draw_plates(const Canvas& canvas, const Layout& layout, const Moment& moment, const Frame& frame,
                        const KillFeed& feed) {
    Sheet sheet{canvas, layout, moment, frame, {}};
    switch (layout.arrangement) {
    case Arrangement::shared:
        sheet.put_top_row(shared_strip_size);
        feed.draw(canvas, {screen.width / 2, screen.height - frame.footer - 11}, Align::centre, moment, frame.prompts);
        // The view cannot scroll away from the plates, so a ship that sails under them is drawn again on top.
        draw_ships(canvas.clipped({0, 0, screen.width, card_size.height + 1}).from(-layout.panes[0].top_left), moment);
        return {};
    case Arrangement::single:
        draw_single(sheet);
        feed.draw(canvas, {screen.width - hud_margin, card_size.height + 4}, Align::right, moment, frame.prompts);
        break;
    case Arrangement::split:
        draw_split(sheet);
        feed.draw(canvas, {screen.width / 2, hud_margin}, Align::centre, moment, frame.prompts);
        break;
    }
    for (const Rect prompt : frame.prompts) {
        sheet.take(prompt);
    }
    return sheet.taken;
}

void Hud::draw_single(Sheet& sheet) {
    const Pane& pane = sheet.layout.panes[0];
    sheet.put_top_row(card_size);
    if (!pane.players.empty()) {
        const Rect area = sheet.take(sheet.at_bottom(own_panel_size, false));
        draw_own_panel(sheet.canvas, area.corner(), sheet.moment, pane.players.front());
        sheet.take(draw_alert(sheet.canvas, area, sheet.moment, pane.players.front(), true));
    } else if (pane.subject != ShipId::none) {
        sheet.put_strip(sheet.at_bottom(shared_strip_size, false), pane.subject);
    }
    const Minimap& map = minimap(corner_map_room);
    map.draw(sheet.canvas, sheet.take(sheet.at_bottom(map.size(), true)).corner(), sheet.moment, &pane);
}

void Hud::draw_split(Sheet& sheet) {
    const std::size_t players = sheet.layout.panes.size();
    sheet.canvas.fill({screen.width / 2 - 1, 0, 2, screen.height}, Colour::ink);
    if (players > 2) {
        sheet.canvas.fill({0, screen.height / 2 - 1, screen.width, 2}, Colour::ink);
    }
    if (players == 3) {
        sheet.put_map(minimap(quarter_map_room), quarter(3).centre() - Point{0, shared_strip_size.height / 2});
    } else {
        const Minimap& map = minimap(players == 2 ? corner_map_room : middle_map_room);
        const int low = screen.height - hud_margin - (map.size().height + brief_clock_height) / 2;
        sheet.put_map(map, {screen.width / 2, players == 2 ? low : screen.height / 2});
    }

    // Players take the corners in their order, and the other ships have those that are left.
    std::size_t corner = 0;
    const auto put_in_corner = [&](ShipId ship, Rect size) {
        const Rect bottom = sheet.at_bottom(size, corner % 2 == 1);
        sheet.put_strip(corner++ < 2 ? size.moved({bottom.x, hud_margin}) : bottom, ship);
    };
    for (const Player& player : sheet.frame.players) {
        put_in_corner(player.ship, split_strip_size);
    }
    for (const ShipId ship : sheet.moment.setup.ships()) {
        if (sheet.player_of(ship) == nullptr) {
            put_in_corner(ship, shared_strip_size);
        }
    }
}

const Minimap& Hud::minimap(Rect room) {
    if (!minimap_ || room != minimap_room_) {
        minimap_.emplace(chart_, room.width, room.height);
        minimap_room_ = room;
    }
    return *minimap_;
}

} // namespace broadside::view
