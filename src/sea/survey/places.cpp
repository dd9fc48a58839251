#include "sea/survey/places.hpp"

#include <algorithm>
#include <stdexcept>

namespace broadside::sea {
namespace {

constexpr std::int32_t longest_run = 18; ///< Cells of open water ahead that are enough for any spawn.
constexpr std::uint8_t pickup_clearance = 20;
constexpr std::int32_t pickup_spacing = 5; ///< Cells from any other mark.
constexpr std::int32_t pickup_wander = 12; ///< Cells from where it is wanted.

/// Cells of fairway along a heading. Water astern counts too, but only as far as a hull reaches.
std::int32_t run_ahead(const Clearance& clearance, Cell berth, Angle heading) {
    std::int32_t run = -half_hull;
    while (run < longest_run && clearance.at(cell_at(centre_of(berth) + towards(heading, cells(run)))) >= fairway) {
        ++run;
    }
    return run;
}

std::vector<Cell> wanted_pickups(const Marks& marks) {
    const auto halfway = [](Cell a, Cell b) { return Cell{(a.x + b.x) / 2, (a.y + b.y) / 2}; };
    std::vector<Cell> wanted;
    for (std::size_t seat = 0; seat < spawn_count; ++seat) {
        for (std::size_t other = 0; other < seat; ++other) {
            const Cell between = halfway(marks.spawns[seat].cell, marks.spawns[other].cell);
            if (!within_cells(between, marks.lighthouse, pickup_spacing)) {
                wanted.push_back(between);
            }
        }
    }
    for (const Spawn& spawn : marks.spawns) {
        wanted.push_back(halfway(spawn.cell, marks.lighthouse));
    }
    return wanted;
}

} // namespace

Cell find_lighthouse(const Grid<Tile>& tiles, const Clearance& clearance, const Berths& berths) {
    for (const Cell cell : tiles.box()) {
        if (tiles[cell] == Tile::lighthouse) {
            return cell;
        }
    }
    std::array<SailingDistances, spawn_count> from;
    for (std::size_t seat = 0; seat < spawn_count; ++seat) {
        from[seat] = sailing_distances(clearance, {&berths[seat], 1});
    }
    // Of two places that are as fair as each other, the nearer is better.
    const auto fault = [&](Cell cell) {
        const auto [nearest, furthest] = std::minmax({from[0][cell], from[1][cell], from[2][cell], from[3][cell]});
        return 2 * furthest - nearest;
    };
    Cell best = berths.front();
    for (const Cell cell : tiles.box()) {
        best = from[0][cell] != unreachable && fault(cell) < fault(best) ? cell : best;
    }
    return best;
}

Angle find_heading(const Clearance& clearance, Cell berth, Cell lighthouse) {
    constexpr Turn step = full_turn / 64;
    const Angle course = Angle::from_heading((angle_of(centre_of(lighthouse) - centre_of(berth)) + offing).heading());
    Angle best = course;
    std::int32_t best_run = run_ahead(clearance, berth, course);
    for (Turn aside = step; aside <= half_turn && best_run < longest_run; aside += step) {
        for (const Angle heading : {course + aside, course - aside}) {
            if (const std::int32_t run = run_ahead(clearance, berth, heading); run > best_run) {
                best = heading;
                best_run = run;
            }
        }
    }
    return best;
}

std::vector<Cell> occupied_cells(const Marks& marks) {
    std::vector<Cell> occupied(spawn_count);
    std::transform(marks.spawns.begin(), marks.spawns.end(), occupied.begin(), [](Spawn spawn) { return spawn.cell; });
    for (const auto* list : {&marks.pickups, &marks.whirlpools, &marks.springs}) {
        occupied.insert(occupied.end(), list->begin(), list->end());
    }
    return occupied;
}

std::vector<Cell> find_pickups(const Clearance& clearance, const Marks& marks) {
    constexpr std::uint16_t furthest = 1200;
    const SailingDistances sailed = sailing_distances(clearance, {&marks.spawns[0].cell, 1}, {.limit = furthest});
    std::vector<Cell> taken = occupied_cells(marks);
    const auto free_by = [&](Cell cell, std::int32_t spacing) {
        return std::none_of(taken.begin(), taken.end(), [&](Cell mark) { return within_cells(cell, mark, spacing); });
    };

    std::vector<Cell> pickups;
    for (const Cell wanted : wanted_pickups(marks)) {
        const Box area = Box::around(wanted, pickup_wander).clipped(clearance.box());
        const auto found = nearest_cell(area, wanted, [&](Cell cell) {
            return sailed[cell] != unreachable && clearance[cell] >= pickup_clearance && free_by(cell, pickup_spacing);
        });
        if (found) {
            pickups.push_back(*found);
            taken.push_back(*found);
        }
    }
    if (!pickups.empty()) {
        return pickups;
    }
    const auto anywhere = nearest_cell(clearance.box(), marks.lighthouse,
                                       [&](Cell cell) { return clearance[cell] >= fairway && free_by(cell, 0); });
    if (!anywhere) {
        throw std::runtime_error("the chart has no room for ships: there is no open water beyond the spawns");
    }
    return {*anywhere};
}

} // namespace broadside::sea
