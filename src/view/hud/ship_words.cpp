#include "view/hud/ship_words.hpp"

#include "view/gfx/panel.hpp"
#include "view/gfx/text.hpp"
#include "view/hud/wording.hpp"

namespace broadside::view {
namespace {

constexpr int chip_width = 7;

/// One line, on an ink tab.
struct Tab {
    std::string text;
    TextStyle style;
    ShipId reader = ShipId::none; ///< In a shared view, the player whose number goes before it.

    [[nodiscard]] int indent() const { return reader == ShipId::none ? 3 : chip_width + 3; }
    [[nodiscard]] Point size() const { return {indent() + text_width(text, style) + 3, text_height(style) + 4}; }
};

Tab chance_tab(const Player& player, bool shared) {
    const ShipId reader = shared ? player.ship : ShipId::none;
    if (const std::string_view obstacle = why_no_shot(player.readout); !obstacle.empty()) {
        return {std::string(obstacle), {.colour = Colour::steel_light}, reader};
    }
    // Up to three of these may gather on one ship in a shared view, so there they are small.
    return {std::to_string(player.readout.hit_chance) + "%", {.font = shared ? Font::small : Font::bold}, reader};
}

std::vector<Tab> battle_tabs(const Pane& pane, const Moment& moment, ShipId ship) {
    std::vector<Tab> tabs;
    for (const Player& player : pane.players) {
        if (!moment.afloat(player.ship)) {
            continue;
        }
        if (player.readout.lock == ship) {
            tabs.push_back(chance_tab(player, pane.players.size() > 1));
        } else if (player.ship == ship) {
            if (const auto trouble = trouble_of(moment.world, ship, player.readout); trouble && trouble->urgent) {
                tabs.push_back({trouble->headline, {.colour = trouble->colour}});
            }
        }
    }
    const world::Pickup prize = moment.vessel(ship).prize();
    if (prize != world::Pickup::none && (pane.players.empty() || pane.steers(ship))) {
        tabs.push_back({"+" + std::string(world::name_of(prize)), {.colour = Colour::gold_light}});
    }
    return tabs;
}

std::vector<Tab> tabs_for(const Pane& pane, const Moment& moment, ShipId ship) {
    if (moment.afloat(ship)) {
        return moment.world.phase == world::Phase::battle ? battle_tabs(pane, moment, ship) : std::vector<Tab>{};
    }
    // Players who share a view have no banner of their own, so they are told at the wreck, where they are looking.
    if (pane.players.size() > 1 && pane.steers(ship)) {
        const Notice loss = why_sunk(moment.setup, moment.world, ship);
        return {{loss.headline, {.colour = loss.colour}, ship}};
    }
    return {};
}

void draw_tab(const Canvas& canvas, Rect area, const Tab& tab) {
    fill_rounded(canvas, area, Colour::ink);
    draw_text(canvas, area.corner() + Point{tab.indent(), 2}, tab.text, tab.style);
    if (tab.reader != ShipId::none) {
        canvas.fill({area.x + 1, area.y + 1, chip_width, area.height - 2}, tones_of(tab.reader).mid);
        draw_text(canvas, area.corner() + Point{3, 2}, std::to_string(static_cast<int>(tab.reader)),
                  {.colour = Colour::ink});
    }
}

/// Tabs share the line of ink between them.
void draw_tabs(const Canvas& canvas, std::span<const Tab> tabs, auto place_for) {
    Point size{0, 1};
    for (const Tab& tab : tabs) {
        size = {std::max(size.x, tab.size().x), size.y + tab.size().y - 1};
    }
    const Rect stack = place_for(size);
    int top = stack.y;
    for (const Tab& tab : tabs) {
        const auto [width, height] = tab.size();
        draw_tab(canvas, {stack.centre().x - width / 2, top, width, height}, tab);
        top += height - 1;
    }
}

} // namespace

void draw_ship_words(const Canvas& canvas, const Pane& pane, const Moment& moment, const LabelPlaces& places) {
    for (const ShipId ship : moment.setup.ships()) {
        if (!moment.above_water(ship) || !pane.shows(moment.position(ship))) {
            continue;
        }
        if (const std::vector<Tab> tabs = tabs_for(pane, moment, ship); !tabs.empty()) {
            draw_tabs(canvas, tabs, [&](Point size) { return places.place(pane, moment, ship, Label::words, size); });
        }
    }
}

} // namespace broadside::view
