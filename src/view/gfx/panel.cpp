#include "view/gfx/panel.hpp"

#include "view/gfx/sprite_sheet.hpp"

namespace broadside::view {

void fill_rounded(const Canvas& canvas, Rect area, Paint paint) {
    canvas.fill({area.x + 1, area.y, area.width - 2, 1}, paint);
    canvas.fill({area.x, area.y + 1, area.width, area.height - 2}, paint);
    canvas.fill({area.x + 1, area.bottom() - 1, area.width - 2, 1}, paint);
}

void draw_panel(const Canvas& canvas, Rect area, Colour accent) {
    fill_rounded(canvas, area, Colour::ink);
    canvas.fill(area.grown(-1), Colour::steel_shadow);
    canvas.fill(area.grown(-2), Colour::navy);
    canvas.fill({area.x + 2, area.y + 1, area.width - 4, 1}, accent);
}

const Image& pennant(wire::ShipId ship) {
    static const auto pennants = [] {
        const SpriteSheet sheet = SpriteSheet::load("sprites/pennants.txt");
        return std::array{outlined(sheet["one"]), outlined(sheet["two"]), outlined(sheet["three"]),
                          outlined(sheet["four"])};
    }();
    return pennants.at(wire::index_of(ship));
}

} // namespace broadside::view
