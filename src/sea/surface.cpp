#include "sea/surface.hpp"

namespace broadside::sea {
namespace {

constexpr SurfaceHeight height_per_level = full_height / static_cast<SurfaceHeight>(Level::full);
constexpr Level brimming{200}; ///< 0.8: a cell this full all but decides its corners.
constexpr std::int32_t brimming_weight = 10;

/// A fall of this much across a cell carries things one unit a tick.
constexpr SurfaceHeight fall_per_unit = 80;

SurfaceHeight corner_height(const std::array<Level, 4>& meeting) {
    SurfaceHeight sum = 0;
    std::int32_t weights = 0;
    for (const Level level : meeting) {
        if (level == Level::full) {
            return full_height;
        }
        if (is_water(level)) {
            const std::int32_t weight = level >= brimming ? brimming_weight : 1;
            sum += weight * height_per_level * static_cast<SurfaceHeight>(level);
            weights += weight;
        } else if (level == Level::open) {
            ++weights;
        }
    }
    return weights == 0 ? 0 : sum / weights;
}

} // namespace

Corners corner_heights(const Neighbourhood& levels) {
    const auto from = [&](std::size_t first) {
        return corner_height({levels[first], levels[first + 1], levels[first + 3], levels[first + 4]});
    };
    return {from(0), from(1), from(3), from(4)};
}

Vec current_of(const Corners& corners) {
    const auto [north_west, north_east, south_west, south_east] = corners;
    // Each fall is summed along two edges of the cell.
    const Vec fall{north_west + south_west - north_east - south_east,
                   north_west + north_east - south_west - south_east};
    constexpr SurfaceHeight per_unit = 2 * fall_per_unit;
    return within(fall, {}, max_current * per_unit) ? fall / per_unit : with_length(fall, max_current);
}

std::optional<ShoreBase> shore_base(Face face, const Corners& water) {
    const Cell step = behind(face);
    // The water's corner that touches one of ours is its mirror image across the face.
    const std::size_t mirror = step.x != 0 ? 1 : 2;
    const std::size_t side = step.x + step.y > 0 ? mirror : 0;

    ShoreBase base;
    std::int32_t full_ends = 0;
    for (std::size_t corner = 0; corner < water.size(); ++corner) {
        if ((corner & mirror) == side) {
            base.corners[corner] = water[corner ^ mirror];
            full_ends += base.corners[corner] == full_height ? 1 : 0;
        }
    }
    base.triangle = full_ends == 1;
    return full_ends == 2 ? std::nullopt : std::optional(base);
}

} // namespace broadside::sea
