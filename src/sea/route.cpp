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

Clearance clearance_of(const Chart& chart, const Breaches& breaches, Draught draught) {
    Grid<std::uint8_t> obstacles(chart.width(), chart.height());
    for (const Cell cell : chart.box()) {
        if (chart.sea_room(centre_of(cell)) == 0 && blocks(chart, breaches, cell, hull_profile(draught))) {
            obstacles[cell] = 1;
        }
    }
    return clearance_among(std::move(obstacles));
}

SailingDistances sailing_distances(const Clearance& clearance, std::span<const Cell> goals, Passage passage) {
    SailingDistances distances(clearance.width(), clearance.height(), unreachable);
    // Steps are short, so a ring of lists, one for each distance, serves as the queue.
    std::array<std::vector<Cell>, 32> waiting;
    std::size_t pending = 0;
    const auto reach = [&](Cell cell, std::int32_t distance) {
        if (distance < distances[cell] && distance <= passage.limit) {
            distances[cell] = static_cast<std::uint16_t>(distance);
            waiting[static_cast<std::size_t>(distance) % waiting.size()].push_back(cell);
            ++pending;
        }
    };
    for (const Cell goal : goals) {
        if (clearance.contains(goal)) {
            reach(goal, 0);
        }
    }
    for (std::int32_t distance = 0; pending > 0; ++distance) {
        std::vector<Cell>& front = waiting[static_cast<std::size_t>(distance) % waiting.size()];
        for (const Cell cell : front) {
            if (distances[cell] != distance) {
                continue;
            }
            for_each_neighbour(clearance, cell, [&](Cell next) {
                if (distances[next] > distance && clearance[next] >= passage.needed) {
                    const std::int32_t step = next.y == cell.y ? straight_step : slanting_step;
                    reach(next, distance + (clearance[next] < passage.preferred ? 2 * step : step));
                }
            });
        }
        pending -= front.size();
        front.clear();
    }
    return distances;
}

Cell next_step(const SailingDistances& distances, Cell from) {
    Cell best = from;
    if (distances.contains(from)) {
        for_each_neighbour(distances, from, [&](Cell next) { best = distances[next] < distances[best] ? next : best; });
    }
    return best;
}

std::optional<Cell> nearest_with(const Clearance& clearance, Cell wanted, std::uint8_t needed) {
    return nearest_cell(clearance.box(), wanted, [&](Cell cell) { return clearance[cell] >= needed; });
}

} // namespace broadside::sea
