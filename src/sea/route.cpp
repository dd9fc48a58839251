#include "sea/route.hpp"

#include "sea/hex.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

namespace broadside::sea {
namespace {

constexpr std::int32_t straight_step = pixels_per_cell;
constexpr std::int32_t diagonal_step = 11;
constexpr std::int32_t slanting_step = 9; ///< A hex step to another row: one cell down and half a cell along.
constexpr std::int32_t far_from_land = 255;

/// Carries distances from obstacles down the rows and along each; turning the grid round does the other two ways.
void spread_south_east(Clearance& field) {
    const auto width = static_cast<std::size_t>(field.width());
    std::vector<std::int16_t> above(width + 2);
    std::vector<std::int16_t> row(width + 2);
    for (std::size_t start = 0; start < field.values().size(); start += width) {
        const std::span<std::uint8_t> values = field.values().subspan(start, width);
        for (std::size_t x = 0; x < width; ++x) {
            const std::int32_t slanted = std::min(above[x], above[x + 2]) + diagonal_step;
            const std::int32_t from_above = std::min(above[x + 1] + straight_step, slanted);
            row[x + 1] = static_cast<std::int16_t>(std::min<std::int32_t>(values[x], from_above));
        }
        std::int32_t last = 0;
        for (std::size_t x = 0; x < width; ++x) {
            last = std::min<std::int32_t>(row[x + 1], last + straight_step);
            row[x + 1] = static_cast<std::int16_t>(last);
            values[x] = static_cast<std::uint8_t>(last);
        }
        std::swap(above, row);
    }
}

} // namespace

Clearance clearance_among(Grid<std::uint8_t> obstacles) {
    Clearance field = std::move(obstacles);
    const std::span<std::uint8_t> values = field.values();
    for (std::uint8_t& value : values) {
        value = value != 0 ? 0 : far_from_land;
    }
    for (std::int32_t pass = 0; pass < 2; ++pass) {
        spread_south_east(field);
        std::reverse(values.begin(), values.end());
    }
    for (std::uint8_t& value : values) {
        value = static_cast<std::uint8_t>(std::max(0, value - pixels_per_cell / 2));
    }
    return field;
}

SailingDistances sailing_distances(const Clearance& clearance, std::span<const Cell> goals, Passage passage) {
    SailingDistances distances(clearance.width(), clearance.height(), unreachable);
    // No step is shorter than a band is wide, so the cells of one band can be taken in any order.
    // None spans more than two, so a ring of a few lists serves as the queue.
    std::array<std::vector<Cell>, 4> bands;
    const auto band_of = [&](std::int32_t distance) -> auto& {
        return bands[static_cast<std::size_t>(distance) / straight_step % bands.size()];
    };
    for (const Cell goal : goals) {
        if (clearance.contains(goal)) {
            distances[goal] = 0;
            bands.front().push_back(goal);
        }
    }
    const auto any_waiting = [&] {
        return std::any_of(bands.begin(), bands.end(), [](const auto& band) { return !band.empty(); });
    };
    for (std::int32_t front = 0; any_waiting(); front += straight_step) {
        for (const Cell cell : band_of(front)) {
            const std::int32_t here = distances[cell];
            if (here < front) {
                continue; // A shorter way to it was found after it joined this band.
            }
            for_each_neighbour(distances, cell, [&](Cell next) {
                const std::int32_t there = here + (next.y == cell.y ? straight_step : slanting_step);
                if (there < distances[next] && there <= passage.limit && clearance[next] >= passage.needed) {
                    distances[next] = static_cast<std::uint16_t>(there);
                    band_of(there).push_back(next);
                }
            });
        }
        band_of(front).clear();
    }
    return distances;
}

} // namespace broadside::sea
