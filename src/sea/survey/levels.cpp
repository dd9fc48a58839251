#include "sea/survey/levels.hpp"

#include "sea/materials.hpp"
#include "sea/survey/river.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

namespace broadside::sea {
namespace {

/// Steps of level above calm.
using Rise = std::int8_t;

constexpr Rise whirlpool_rise = -122;
constexpr Rise spring_rise = 74; ///< Just short of the level that outweighs its neighbours.

/// Where rivers and pools overlap, the one that is further from calm has its way.
void disturb(Rise& water, std::int64_t rise) {
    water = std::abs(rise) > std::abs(water) ? static_cast<Rise>(rise) : water;
}

/// A heap or a bowl, steepest at its centre. It follows the water, so it does not reach through an island.
void shape_pool(Grid<Rise>& rises, const Clearance& wet, Cell centre, Rise rise) {
    constexpr std::int64_t radius = cells(pool_reach);
    constexpr std::uint16_t limit = (pool_reach + 1) * pixels_per_cell * 6 / 5;
    const SailingDistances sailed = sailing_distances(wet, {&centre, 1}, {.needed = 1, .limit = limit});
    for (const Cell cell : Box::around(centre, pool_reach).clipped(rises.box())) {
        // Hex steps overstate a straight line by up to a sixth, and would make the pool six-sided.
        const Distance by_water = pixels(sailed[cell]) * 5 / 6 - units_per_cell / 2;
        const Distance straight = length(centre_of(cell) - centre_of(centre));
        const std::int64_t inside = std::max<std::int64_t>(0, radius - std::max(straight, by_water));
        disturb(rises[cell], rise * inside * inside / (radius * radius));
    }
}

/// Where a cell lies beside a river.
struct Reckoning {
    std::int64_t off_squared = std::numeric_limits<std::int64_t>::max();
    Distance downstream = 0;
};

/// A ramp that is level from side to side. Water runs down any slope, so wide banks would make a fan of it.
/// These are one cell wide, and the limit on a current's speed leaves them little effect.
void shape_river(Grid<Rise>& rises, const River& river) {
    Box area;
    for (const Vec point : river) {
        area = area.including(cell_at(point));
    }
    area = area.grown(river_reach).clipped(rises.box());

    Grid<Reckoning> reckonings(area.width, area.height);
    Distance run = 0;
    for (std::size_t leg = 1; leg < river.size(); ++leg) {
        const Vec from = river[leg - 1];
        const Vec line = river[leg] - from;
        const Distance span = std::max(1, length(line));
        for (const Cell cell : Box::spanning(cell_at(from), cell_at(river[leg])).grown(river_reach).clipped(area)) {
            const auto along = std::clamp(static_cast<Distance>(dot(centre_of(cell) - from, line)) / span, 0, span);
            const std::int64_t off_squared = length_squared(from + line * along / span - centre_of(cell));
            if (Reckoning& known = reckonings[cell - area.corner]; off_squared < known.off_squared) {
                known = {off_squared, run + along};
            }
        }
        run += span;
    }

    constexpr Distance bank = cells(river_reach);
    for (const Cell cell : area) {
        if (const Reckoning place = reckonings[cell - area.corner]; place.off_squared < bank * bank) {
            const std::int32_t bed = spring_rise + (whirlpool_rise - spring_rise) * place.downstream / run;
            disturb(rises[cell], bed * std::min(bank - square_root(place.off_squared), cells(1)) / cells(1));
        }
    }
}

} // namespace

Grid<Level> water_levels(const Grid<Tile>& tiles, const Clearance& clearance, const Marks& marks) {
    Grid<Level> levels = tiles.map([](Tile tile) { return material_of(tile).level; });
    const Clearance wet = levels.map([](Level level) -> std::uint8_t { return is_water(level) ? 1 : 0; });

    Grid<Rise> rises(tiles.width(), tiles.height());
    for (const Cell whirlpool : marks.whirlpools) {
        shape_pool(rises, wet, whirlpool, whirlpool_rise);
    }
    for (const Cell spring : marks.springs) {
        if (const auto river = river_from(spring, marks.whirlpools, clearance)) {
            shape_river(rises, *river);
        } else {
            shape_pool(rises, wet, spring, spring_rise);
        }
    }
    for (const Cell cell : tiles.box()) {
        if (wet[cell] != 0) {
            levels[cell] = static_cast<Level>(static_cast<std::int32_t>(Level::calm) + rises[cell]);
        }
    }
    for (const Cell spring : marks.springs) {
        levels[spring] = Level::full;
    }
    return levels;
}

} // namespace broadside::sea
