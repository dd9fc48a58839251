#include "view/scenery/overview.hpp"

#include "view/gfx/canvas.hpp"
#include "view/gfx/spot.hpp"
#include "view/scenery/mood.hpp"
#include "view/scenery/soundings.hpp"

namespace broadside::view {
namespace {

/// How a tile shows on a map. Of the cells that share a pixel, the highest rank is seen.
struct MapSymbol {
    int rank = 0;
    Colour colour = Colour::clear; ///< Clear leaves the pixel to the shape of the coast.
};

MapSymbol map_symbol(sea::Tile tile, bool arctic) {
    using enum sea::Tile;
    switch (tile) {
    case lighthouse: return {6, Colour::red};
    case sea_tower:
    case land_tower: return {5, Colour::white};
    case sea_wall:
    case land_wall:
    case arch: return {4, Colour::stone_sunlit};
    case rock: return {3, Colour::stone};
    case ice: return {3, Colour::ice_side};
    case paving:
    case dry_rubble: return {2, Colour::stone_dark};
    case tree: return {2, Colour::leaf_dark};
    case hill: return {2, arctic ? Colour::steel_light : Colour::grass_sunlit};
    case reef: return {1, Colour::sea_shallows};
    case flooded:
    case sunk_rubble: return {1, Colour::sea_shelf};
    default: return {};
    }
}

Colour coast_colour(float inland, bool arctic) {
    using enum Colour;
    if (inland > 0) {
        return inland > 8 ? (arctic ? white : grass) : sand_dry;
    }
    if (inland > -22) {
        return inland > -9 && !arctic ? sea_shallows : (inland > -9 ? sea_shelf : sea_open);
    }
    return sea_deep;
}

/// Between the centres of the four cells round `place`, which is in cells.
float inland_at(const scenery::Soundings& soundings, Spot place) {
    const Point first = nearest(place - Spot{1, 1});
    const Spot share = place - Spot{0.5F, 0.5F} - spot_of(first);
    const auto along = [&](int y) {
        return mix(soundings.inland({first.x, y}), soundings.inland({first.x + 1, y}), share.x);
    };
    return mix(along(first.y), along(first.y + 1), share.y);
}

void mark_whirlpool(const Canvas& canvas, Point centre, int radius) {
    const int dots = 10 * radius;
    for (int dot = 0; dot < dots; ++dot) {
        const float share = static_cast<float>(dot) / static_cast<float>(dots);
        canvas.plot(centre + nearest(direction(share * 2 * tau) * (share * static_cast<float>(radius))),
                    Colour::sea_shallows);
    }
}

} // namespace

Image overview_of(const sea::Chart& chart, int max_width, int max_height) {
    const Spot size = spot_of(Point{chart.width(), chart.height()});
    const float scale = std::min(static_cast<float>(max_width) / size.x, static_cast<float>(max_height) / size.y);
    Image map(std::max(nearest(size.x * scale), 1), std::max(nearest(size.y * scale), 1));
    const bool arctic = chart.biome() == sea::Biome::arctic;
    const scenery::Soundings soundings(chart);

    for (const Cell pixel : sea::Box{{}, map.width(), map.height()}) {
        const Cell first{pixel.x * chart.width() / map.width(), pixel.y * chart.height() / map.height()};
        const Cell next{(pixel.x + 1) * chart.width() / map.width(), (pixel.y + 1) * chart.height() / map.height()};
        MapSymbol best;
        for (const Cell cell : sea::Box{first, std::max(next.x - first.x, 1), std::max(next.y - first.y, 1)}) {
            const MapSymbol symbol = map_symbol(chart.tiles()[cell], arctic);
            best = symbol.rank > best.rank ? symbol : best;
        }
        const Spot place = (spot_of(Point{pixel.x, pixel.y}) + Spot{0.5F, 0.5F}) * (1 / scale);
        map.row(pixel.y)[pixel.x] = best.rank > 0 ? best.colour : coast_colour(inland_at(soundings, place), arctic);
    }
    for (const Cell whirlpool : chart.marks().whirlpools) {
        mark_whirlpool(map, nearest(spot_of(Point{whirlpool.x, whirlpool.y}) * scale), nearest(3.5F * scale));
    }
    return recoloured(map, scenery::mood_of(chart.biome()));
}

} // namespace broadside::view
