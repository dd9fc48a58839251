#include "app/parts/berth_card.hpp"

#include "view/ships/portrait.hpp"

namespace broadside::app {
namespace {

struct Figure {
    std::string_view name;
    std::int32_t (*of)(world::ShipClass ship_class, const world::ClassRules& rules);
};

constexpr std::array<Figure, 4> berth_figures{{
    {"Speed", [](world::ShipClass, const world::ClassRules& rules) { return rules.speed; }},
    {"Hull", [](world::ShipClass, const world::ClassRules& rules) { return rules.hull * 100 / (100 - rules.armour); }},
    {"Guns",
     [](world::ShipClass ship_class, const world::ClassRules& rules) {
         const auto turrets = static_cast<std::int32_t>(world::hull_of(ship_class).turrets.size());
         return turrets * rules.shell_damage * wire::seconds(60) / rules.gun_reload;
     }},
    {"Torps", [](world::ShipClass, const world::ClassRules& rules) { return rules.torpedoes; }},
}};

constexpr int fewest_pips = 2;
constexpr int most_pips = 5;

/// From the worst class to the best. They come from the rules, so they stay true when the balance changes.
int pips_for(const Figure& figure, world::ShipClass ship_class) {
    static const world::Rules rules = world::default_rules();
    const auto figure_of = [&](world::ShipClass any) { return figure.of(any, rules.of(any)); };
    const auto [worst, best] = std::ranges::minmax(world::all_classes, {}, figure_of);
    const std::int32_t spread = std::max(1, figure_of(best) - figure_of(worst));
    const std::int32_t lead = figure_of(ship_class) - figure_of(worst);
    return fewest_pips + (lead * (most_pips - fewest_pips) + spread / 2) / spread;
}

void draw_figures(const Canvas& canvas, Rect area, world::ShipClass ship_class, Colour colour) {
    int place = 0;
    for (const Figure& figure : berth_figures) {
        const Point at{area.x + place % 2 * (area.width / 2 + 4), area.y + place / 2 * 8};
        draw_text(canvas, at, figure.name, small_text(Colour::steel));
        const int pips = pips_for(figure, ship_class);
        for (int pip = 0; pip < most_pips; ++pip) {
            canvas.fill({at.x + 27 + pip * 7, at.y + 1, 6, 3}, pip < pips ? colour : Colour::steel_shadow);
        }
        ++place;
    }
}

/// At twice her size, over wave marks that slip astern so that she seems to steam.
void draw_ship(const Canvas& canvas, Rect frame, world::ShipClass ship_class, wire::ShipId ship, float seconds) {
    constexpr float pixels_a_second = 16;
    view::Image picture(frame.width / 2, frame.height / 2, Colour::sea_open);
    const Canvas water(picture);
    Random marks(wire::index_of(ship));
    for (int y = 1; y < water.height(); y += 3) {
        const int length = marks.between(2, 6);
        const int start = marks.below(water.width()) + static_cast<int>(seconds * pixels_a_second);
        const int x = water.width() - start % (water.width() + length);
        water.fill({x, y, length, 1}, y % 2 == 0 ? Colour::sea_shelf : Colour::sea_deep);
    }
    view::draw_portrait(water, picture.bounds().centre() + Point{3, 2}, ship_class, ship, seconds);
    canvas.fill(frame, Colour::ink);
    canvas.clipped(frame.grown(-1)).copy(enlarged(picture, 2), frame.corner());
}

} // namespace

void draw_berth(const Canvas& canvas, std::size_t place, const Berth& berth, std::string_view badge, float seconds) {
    const BerthAreas areas(place);
    const wire::ShipId ship = wire::ship_at(place);
    const view::Tones tones = view::tones_of(ship);
    const Rect card = areas.card;
    draw_plate(canvas, card, tones.mid);
    view::draw_pennant(canvas, {card.x + 12, card.y + 11}, ship);
    draw_text_in(canvas, areas.name.grown(-2), berth.seat.name,
                 bold_text(berth.seat.bot ? Colour::steel_light : Colour::white));
    if (berth.seat.bot) {
        draw_text_in(canvas, areas.badge, "Bot", small_text(Colour::steel_light, Align::centre));
    } else {
        canvas.blit(icon(badge), centred(icon(badge), areas.badge.centre()));
    }

    draw_ship(canvas, areas.water, berth.seat.ship_class, ship, seconds);
    draw_figures(canvas, areas.figures, berth.seat.ship_class, tones.mid);
    draw_text_in(canvas, areas.note, berth.note, small_text(Colour::steel_light, Align::centre));
}

void draw_chosen_name(const Canvas& canvas, std::size_t place, std::string_view name) {
    const Rect area = BerthAreas(place).name;
    draw_highlight(canvas, area);
    draw_text_in(canvas, area.grown(-2), name, bold_text(Colour::ink));
}

void draw_empty_berth(const Canvas& canvas, std::size_t place) {
    const BerthAreas areas(place);
    draw_plate(canvas, areas.card, Colour::steel_dark);
    canvas.fill(areas.water, Colour::ink);
    canvas.fill(areas.water.grown(-1), Colour::polar_shadow);
    draw_text_in(canvas, areas.ship_class, "Empty berth", bold_text(Colour::steel_dark, Align::centre));
}

} // namespace broadside::app
