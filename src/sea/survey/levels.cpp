#include "sea/survey/levels.hpp"

#include "sea/materials.hpp"

#include <algorithm>

namespace broadside::sea {
namespace {

// In steps of level, at the centre.
constexpr std::int32_t whirlpool_depth = 80;
constexpr std::int32_t spring_height = 74;

/// Heaps `height` on the water round `centre`. The heap follows the water, so it does not reach through an island.
void heap(Grid<std::int16_t>& heights, const Clearance& wet, Cell centre, std::int32_t reach, std::int32_t height) {
    const Distance radius = cells(reach);
    const auto limit = static_cast<std::uint16_t>((reach + 1) * pixels_per_cell * 6 / 5);
    const SailingDistances sailed = sailing_distances(wet, {&centre, 1}, {.needed = 1, .limit = limit});
    for (const Cell cell : Box::around(centre, reach).clipped(heights.box())) {
        // Hex steps overstate a straight line by up to a sixth, and would make the heap six-sided.
        const Distance by_water = pixels(sailed[cell]) * 5 / 6 - units_per_cell / 2;
        const Distance straight = length(centre_of(cell) - centre_of(centre));
        const std::int64_t inside = std::max(0, radius - std::max(straight, by_water));
        // Half cone and half bowl: steepest at the centre, but still felt at the rim.
        const std::int64_t rise = height * inside * (inside + radius) / (2 * std::int64_t{radius} * radius);
        heights[cell] = static_cast<std::int16_t>(heights[cell] + rise);
    }
}

} // namespace

Grid<Level> water_levels(const Grid<Tile>& tiles, const Marks& marks) {
    Grid<Level> levels = tiles.map([](Tile tile) { return material_of(tile).level; });
    const Clearance wet = levels.map([](Level level) -> std::uint8_t { return is_water(level) ? 1 : 0; });

    Grid<std::int16_t> heights(tiles.width(), tiles.height(), static_cast<std::int16_t>(Level::calm));
    for (const Cell whirlpool : marks.whirlpools) {
        heap(heights, wet, whirlpool, whirlpool_reach, -whirlpool_depth);
    }
    for (const Cell spring : marks.springs) {
        heap(heights, wet, spring, spring_reach, spring_height);
    }
    for (const Cell cell : tiles.box()) {
        if (wet[cell] != 0) {
            levels[cell] =
                static_cast<Level>(std::clamp<std::int32_t>(heights[cell], 0, static_cast<std::int32_t>(Level::full)));
        }
    }
    for (const Cell spring : marks.springs) {
        levels[spring] = Level::full;
    }
    return levels;
}

} // namespace broadside::sea
