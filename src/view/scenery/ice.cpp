#include "view/scenery/painters.hpp"
#include "view/scenery/sprites.hpp"

namespace broadside::view::scenery {
namespace {

using enum Colour;
using sea::Tile;

/// How far the top of the ice, which is level with a full cell of water, stands above a calm sea.
constexpr int freeboard = 4;

bool was_ice(const Easel& easel, Cell cell) {
    return easel.chart().tiles().at(cell) == Tile::ice && easel.tile(cell) != Tile::ice;
}

/// The floes at the water line, less what shells have bitten out.
Mask water_line(const Easel& easel, const Floes& floes) {
    Mask holes;
    for (const Cell cell : easel.cells()) {
        if (was_ice(easel, cell)) {
            holes.add(Rect{0, 0, pixels_per_cell, pixels_per_cell}.moved(corner_of(cell) - easel.origin()));
        }
    }
    const Mask whole = floes.outline(easel.origin());
    if (holes.empty()) {
        return whole;
    }
    return whole - (holes.grown(4) & (easel.rounded({Tile::ice}) + easel.grain(Grain::facets) < 0));
}

/// The pixels of side that show above the water at a pixel on a floe's south edge.
int side_showing(const sea::Chart& chart, Point pixel) {
    const std::optional<sea::Corners> water = chart.corners(cell_under(pixel + Point{0, pixels_per_cell / 2}));
    if (!water) {
        return freeboard;
    }
    const std::optional<sea::ShoreBase> base = sea::shore_base(sea::Face::south, *water);
    if (!base) {
        return 0;
    }
    const float along = static_cast<float>(pixel.x & (pixels_per_cell - 1)) / (pixels_per_cell - 1);
    const float height = mix(static_cast<float>(base->corners[2]), static_cast<float>(base->corners[3]), along);
    return nearest(2 * freeboard * (1 - height / sea::full_height));
}

/// The sides hang from the top down to the water, wherever that stands.
Mask sides_of(const Easel& easel, const Mask& line) {
    Mask sides;
    line.edge(0, 1).for_each(
        [&](Point p) { sides.add({p.x, p.y + 1 - freeboard, 1, side_showing(easel.chart(), easel.origin() + p)}); });
    return sides;
}

void paint_keel(Easel& easel, const Mask& body) {
    const Mask keel = body.swept(2).grown();
    static constexpr Shade dim{{sea_deep, sea_shelf}, {sea_open, sea_shelf}};
    easel.paint(keel.grown() | (keel.grown(2) & chequer()), dim);
    easel.paint(keel & (body.grown() | body.moved(0, 2) | (easel.grain(Grain::strata) > -0.2F)), sea_shallows);
    const Field phase = easel.grain(Grain::coarse, 6, 1);
    easel.flicker(body.grown() - body, white, [&](Point p) { return Spell{phase[p] * 12, 92}; });
}

/// Through the clear middle of a floe one sees the sea, its ripples, and the far side's water line.
void paint_top(Easel& easel, const Mask& top, const Mask& line) {
    const Field facets = easel.grain(Grain::facets);
    const Mask inner = top.shrunk(2);
    const Mask glassy = inner & (facets > -0.45F);
    const Mask window = glassy & line & top.shrunk(3) & (facets > 0.15F);
    easel.paint(top, ice_top);
    easel.paint(glassy, ice_side);
    easel.paint(window, ice_keel);
    easel.paint(window & (easel.grain(Grain::ripple) > 0.35F), sea_shelf);
    easel.paint(inner & line.edge(0, -1).moved(0, 1) & glassy, ice_top);

    const Mask cracks = inner & (glassy.edge(0, -1) | glassy.edge(-1, 0)) & top.shrunk(3);
    easel.paint(cracks, white);
    const Mask snow = (top - inner.shrunk()) & (easel.grain(Grain::coarse, 1, 2) > 0);
    easel.paint(snow.tidied() | (top - top.shrunk()), white);

    static constexpr Shade glint{{ice_keel, ice_side, ice_top, white}};
    easel.flicker(glassy - snow, glint, [&](Point p) {
        const Point pixel = easel.origin() + p;
        const int stripe = (pixel.x + pixel.y) % 16;
        return Spell{static_cast<float>(pixel.x + pixel.y), stripe < 2 || stripe == 4 ? 80.0F : 0};
    });
}

/// Chips float where a shell has broken the ice.
void paint_chips(Easel& easel) {
    for (const Cell cell : easel.cells()) {
        if (Random luck = luck_at(corner_of(cell), 3); was_ice(easel, cell) && luck.percent(60)) {
            const Image& chip = variant_of(Sprite::brash, luck.next());
            const Point drift{luck.between(-3, 3), luck.between(-3, 3)};
            easel.canvas().blit(chip, centred(chip, middle_of(cell) + drift));
        }
    }
}

} // namespace

void paint_ice(Easel& easel, const Floes& floes) {
    paint_chips(easel);
    if (!easel.near({Tile::ice})) {
        return;
    }
    const Mask line = water_line(easel, floes);
    const Mask top = line.moved(0, -freeboard);
    const Mask sides = sides_of(easel, line) - top;
    paint_keel(easel, sides | (line & top));
    easel.paint(sides, ice_side);
    const Mask shaded = sides - sides.moved(-2, 0) - top.moved(-2, 0);
    easel.paint(sides & (shaded | sides.edge(0, 1) | (easel.grain(Grain::strata, 1, 1) > 0.7F)), ice_keel);
    paint_top(easel, top, line);
}

} // namespace broadside::view::scenery
