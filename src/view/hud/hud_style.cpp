#include "view/hud/hud_style.hpp"

#include "view/gfx/panel.hpp"
#include "view/gfx/sprite_sheet.hpp"

namespace broadside::view {

const Image& hud_sprite(std::string_view name) {
    static const SpriteSheet sheet = SpriteSheet::load("sprites/hud.txt");
    return sheet[name];
}

const Shade& livery_of(wire::ShipId ship) {
    static constexpr auto liveries = [] {
        std::array<Shade, wire::max_ships> shades;
        for (const wire::ShipId id : wire::all_ships) {
            const auto [dark, mid, light] = tones_of(id);
            shades[wire::index_of(id)] = {{Colour::gold_dark, dark}, {Colour::gold, mid}, {Colour::gold_light, light}};
        }
        return shades;
    }();
    return liveries.at(wire::index_of(ship));
}

std::string short_name(const world::Setup& setup, wire::ShipId ship) {
    constexpr int widest_name = 60;
    const std::string& name = setup.seat(ship).name;
    const bool blank = name.find_first_not_of(' ') == std::string::npos;
    return blank ? "Ship " + std::to_string(static_cast<int>(ship)) : fitted(name, widest_name, {});
}

std::string_view team_letter(world::Team team) {
    return team == world::Team::first ? "A" : "B";
}

void draw_team_tag(const Canvas& canvas, Point corner, world::Team team) {
    const bool light = team == world::Team::first;
    const Rect tag{corner.x, corner.y, 7, 9};
    fill_rounded(canvas, tag, Colour::ink);
    canvas.fill(tag.grown(-1), light ? Colour::white : Colour::steel_shadow);
    draw_text(canvas, corner + Point{2, 2}, team_letter(team), {.colour = light ? Colour::ink : Colour::white});
}

} // namespace broadside::view
