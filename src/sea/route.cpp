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

/// Carries distances from obstacles along each row and on to the next, in the order of the iterators.
/// One pass forward and one back cover all eight ways. What is beyond the edge counts as an obstacle.
void carry_distances(auto row, const auto& end, std::int32_t width) {
    for (std::int32_t x = 0; x < width; ++x) {
        row[x] = std::min<std::uint8_t>(row[x], straight_step);
    }
    for (auto above = row; (row += width) != end; above = row) {
        std::int32_t last = 0;
        std::int32_t behind = 0;
        std::int32_t over = above[0];
        for (std::int32_t x = 0; x < width; ++x) {
            const std::int32_t ahead = x + 1 < width ? above[x + 1] : 0;
            const std::int32_t from_above = std::min(over + straight_step, std::min(behind, ahead) + diagonal_step);
            last = std::min(std::min<std::int32_t>(row[x], from_above), last + straight_step);
            row[x] = static_cast<std::uint8_t>(last);
            behind = std::exchange(over, ahead);
        }
    }
}

} // namespace

Clearance clearance_among(Grid<std::uint8_t> obstacles) {
    Clearance field = std::move(obstacles);
    const std::span<std::uint8_t> values = field.values();
    if (values.empty()) {
        return field;
    }
    for (std::uint8_t& value : values) {
        value = value != 0 ? 0 : far_from_land;
    }
    carry_distances(values.begin(), values.end(), field.width());
    carry_distances(values.rbegin(), values.rend(), field.width());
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
