#include "view/scenery/painters.hpp"
#include "view/scenery/sprites.hpp"

namespace broadside::view::scenery {
namespace {

using enum Colour;
using sea::Tile;

/// How far the top of the ice, which is level with a full cell of water, stands above a calm sea.
constexpr int freeboard = 4;

constexpr Shade ice_ripple{{ice_keel, ice_side}, {ice_side, ice_keel}};

bool was_ice(const Easel& easel, Cell cell) {
    return easel.chart().tiles()[easel.chart().box().nearest_to(cell)] == Tile::ice && easel.tile(cell) != Tile::ice;
}

/// The floes at the water line, less what shells have bitten out.
Mask water_line(const Easel& easel, const Floes& floes) {
    Mask holes;
    for (const Cell cell : easel.cells().grown(1)) {
        if (was_ice(easel, cell)) {
            holes.add(easel.square(cell).grown(pixels_per_cell / 2));
        }
    }
    const Mask whole = floes.outline(easel.origin());
    if (holes.empty()) {
        return whole;
    }
    return whole - (holes & (easel.rounded({Tile::ice}) + easel.grain(Grain::facets) < 0));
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
    easel.shimmer(body.grown() - body, white, 96);
}

/// Frosted at the rim and clearer toward the middle, where the sea and its moving ripples show through.
void paint_top(Easel& easel, const Mask& top, const Mask& line) {
    const Texture facets = easel.grain(Grain::facets, 4);
    const Field clarity = easel.rounded({Tile::ice}) + facets;
    const Mask inner = top.shrunk(2);
    const Mask glassy = inner & (facets > -2.2F);
    const Mask window = glassy & line & inner.shrunk() & (clarity + easel.grain(Grain::chequer, 0.45F) > 8.6F);
    easel.paint(top, ice_top);
    easel.paint(glassy, ice_side);
    easel.paint(window, ice_keel);
    easel.shimmer(glassy & (easel.grain(Grain::ripple) > 0.3F).edge(0, -1), ice_ripple, 70);

    const Mask cracks = inner.shrunk() & (glassy.edge(0, -1) | (facets > 1.5F).edge(0, -1));
    const Mask snow = ((top - inner.shrunk()) & (easel.grain(Grain::coarse, 1, 2) > 0)).tidied();
    easel.paint(cracks | snow | (top - top.shrunk()), white);

    static constexpr Shade glint{{ice_keel, ice_top}, {ice_side, ice_top}};
    easel.flicker(glassy & pattern({0x81, 0x03, 0x06, 0x0c, 0x18, 0x30, 0x60, 0xc0}), glint, [&](Point p) {
        const int diagonal = easel.origin().x + p.x + easel.origin().y + p.y + 1;
        return Spell{static_cast<float>(2 * diagonal + 3 * p.y + 3 * easel.origin().y), diagonal % 24 < 8 ? 56.0F : 0};
    });
}

/// Chips float round a floe, and thickly where a shell has broken it.
void paint_chips(Easel& easel) {
    for (const Cell cell : easel.cells()) {
        Random luck = luck_at(corner_of(cell), Topic::chips);
        const int reach = luck.one_in(2) ? 2 : 5; // In cells. Most stay close, and a few stray.
        const Point drift = jitter(luck, reach);
        const bool shed = easel.chart().tiles().at(cell + Cell{drift.x, drift.y}) == Tile::ice && luck.percent(55);
        if (easel.tile(cell) == Tile::water && (was_ice(easel, cell) ? luck.percent(65) : shed)) {
            const Image& chip = variant_of(Sprite::brash, luck.next());
            easel.canvas().blit(chip, centred(chip, middle_of(cell) + jitter(luck, 3)));
        }
    }
}

} // namespace

void paint_ice(Easel& easel, const Floes& floes) {
    if (floes.any()) {
        paint_chips(easel);
    }
    if (!easel.sees({Tile::ice})) {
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
