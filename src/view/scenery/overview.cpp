#include "view/scenery/overview.hpp"

#include "view/gfx/spot.hpp"
#include "view/scenery/mood.hpp"
#include "view/scenery/patch.hpp"
#include "view/scenery/soundings.hpp"

namespace broadside::view {
namespace {

/// How a tile shows on a map.
struct MapSymbol {
    int weight = 0; ///< How many cells of the pixel each cell of it can speak for. Thin things need more.
    Colour colour = Colour::clear; ///< Clear leaves the pixel to the shape of the coast.
};

MapSymbol map_symbol(sea::Tile tile, bool arctic) {
    using enum sea::Tile;
    switch (tile) {
    case lighthouse: return {64, Colour::red};
    case sea_tower:
    case land_tower: return {4, Colour::sand_dry};
    case sea_wall:
    case land_wall:
    case arch: return {4, Colour::stone};
    case rock: return {2, Colour::stone_dark};
    case ice: return {2, Colour::ice_side};
    case paving:
    case dry_rubble: return {2, Colour::stone_dark};
    case tree: return {2, Colour::leaf_dark};
    case hill: return {1, arctic ? Colour::ice_top : Colour::grass_sunlit};
    case reef: return {2, Colour::sea_shelf};
    case flooded:
    case sunk_rubble: return {1, Colour::sea_open};
    default: return {};
    }
}

/// The symbol with the best claim to the pixel that covers those cells, if any has claim enough.
Colour symbol_for(const sea::Chart& chart, const sea::Box& cells) {
    std::array<int, sea::tile_count> claims{};
    int best_claim = cells.area() - 1;
    Colour best = Colour::clear;
    for (const Cell cell : cells) {
        const sea::Tile tile = chart.tiles()[cell];
        const MapSymbol symbol = map_symbol(tile, chart.biome() == sea::Biome::arctic);
        const int claim = claims[static_cast<std::size_t>(tile)] += symbol.weight;
        if (claim > best_claim) {
            best_claim = claim;
            best = symbol.colour;
        }
    }
    return best;
}

/// Lights the north edges of floes and walls, and shades the water south of them, so that they stand up.
void emboss(Image& map) {
    static constexpr Shade lit{{Colour::ice_side, Colour::white}, {Colour::stone, Colour::stone_sunlit}};
    for (int y = map.height() - 1; y > 0; --y) {
        for (int x = 0; x < map.width(); ++x) {
            const Colour above = map.row(y - 1)[x];
            Colour& pixel = map.row(y)[x];
            if (is_water(above)) {
                pixel = lit(pixel);
            } else if (is_water(pixel) && lit(above) != above) {
                pixel = above == Colour::ice_side ? Colour::ice_keel : Colour::navy;
            }
        }
    }
}

Colour coast_colour(float inland, bool arctic) {
    using enum Colour;
    constexpr std::array beyond{7.0F, 0.0F, -9.0F, -22.0F};
    constexpr std::array tropical{grass, sand_dry, sea_shallows, sea_open, sea_deep};
    constexpr std::array polar{white, steel_light, sea_shelf, sea_open, sea_deep};
    const auto band = std::count_if(beyond.begin(), beyond.end(), [&](float edge) { return inland <= edge; });
    return (arctic ? polar : tropical)[static_cast<std::size_t>(band)];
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

constexpr int smallest_bright_map = 120; ///< Pixels across.

/// A very small map is all specks, so it is toned down, and the ships marked on it stand out.
constexpr Shade muted = [] {
    using enum Colour;
    return Shade{{sea_shallows, sea_shelf, sea_open, sea_deep, sea_shadow},
                 {sand_dry, sand_wet},
                 {grass_sunlit, grass, leaf},
                 {white, steel_light, steel},
                 {ice_top, steel_light},
                 {ice_side, ice_keel}};
}();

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
        const Colour symbol = symbol_for(chart, {first, std::max(next.x - first.x, 1), std::max(next.y - first.y, 1)});
        const Spot place = (spot_of(Point{pixel.x, pixel.y}) + Spot{0.5F, 0.5F}) * (1 / scale);
        map.row(pixel.y)[pixel.x] =
            symbol != Colour::clear ? symbol : coast_colour(inland_at(soundings, place), arctic);
    }
    if (scale >= 1) {
        emboss(map);
    } else if (max_width < smallest_bright_map) {
        map = recoloured(map, muted);
    }
    for (const Cell whirlpool : chart.marks().whirlpools) {
        mark_whirlpool(map, nearest(spot_of(Point{whirlpool.x, whirlpool.y}) * scale), nearest(3.5F * scale));
    }
    return recoloured(map, scenery::mood_of(chart.biome()));
}

void scenery::sketch_cells(const Canvas& canvas, const sea::Chart& chart, const Soundings& soundings,
                           const sea::Box& cells) {
    const bool arctic = chart.biome() == sea::Biome::arctic;
    const Shade& mood = mood_of(chart.biome());
    for (const Cell cell : cells.clipped(chart.box())) {
        const Colour symbol = map_symbol(chart.tiles()[cell], arctic).colour;
        canvas.fill(Rect{0, 0, pixels_per_cell, pixels_per_cell}.moved(corner_of(cell)),
                    mood(symbol != Colour::clear ? symbol : coast_colour(soundings.inland(cell), arctic)));
    }
}

} // namespace broadside::view
