#include "sea/hex.hpp"
#include "sea/survey/places.hpp"

#include <algorithm>
#include <utility>

namespace broadside::sea {
namespace {

/// From the best that spawns could have down to the worst.
constexpr std::array berthings{Berthing{56, 176}, Berthing{40, 176}, Berthing{28, 176},
                               roomy_berthing,    Berthing{20, 56},  cramped_berthing};

/// Spawns keep within this many cells of the middle of their water, so that they soon meet.
constexpr std::int32_t widest_berthing = 36;

/// Takes from `unvisited` all the cells that a ship can sail to from `start`.
std::vector<Cell> take_stretch(Clearance& unvisited, Cell start) {
    std::vector<Cell> stretch{start};
    unvisited[start] = 0;
    for (std::size_t done = 0; done < stretch.size(); ++done) {
        for_each_neighbour(unvisited, stretch[done], [&](Cell next) {
            if (unvisited[next] >= fairway) {
                unvisited[next] = 0;
                stretch.push_back(next);
            }
        });
    }
    return stretch;
}

/// The water round the first typed spawn or, with none, the largest stretch of it.
std::vector<Cell> home_water(Clearance unvisited, const TypedBerths& typed) {
    for (const auto& cell : typed) {
        if (cell) {
            return take_stretch(unvisited, *cell);
        }
    }
    std::vector<Cell> largest;
    for (const Cell cell : unvisited.box()) {
        if (unvisited[cell] >= fairway) {
            if (std::vector<Cell> stretch = take_stretch(unvisited, cell); stretch.size() > largest.size()) {
                largest = std::move(stretch);
            }
        }
    }
    return largest;
}

/// Whether the longest hull fits there, lying east and west or north and south.
bool a_hull_lies_at(const Clearance& clearance, Cell cell) {
    const auto fits = [&](Cell half) {
        return std::min(clearance.at(cell + half), clearance.at(cell - half)) >= fairway;
    };
    return fits({half_hull, 0}) || fits({0, half_hull});
}

std::vector<Cell> candidates_in(const std::vector<Cell>& water, const Clearance& clearance, std::uint8_t needed) {
    std::vector<Cell> candidates;
    Cell sum;
    for (const Cell cell : water) {
        if (clearance[cell] >= needed && a_hull_lies_at(clearance, cell)) {
            candidates.push_back(cell);
            sum = sum + cell;
        }
    }
    if (candidates.empty()) {
        return {};
    }
    const auto count = static_cast<std::int32_t>(candidates.size());
    const Cell mean{sum.x / count, sum.y / count};
    const Cell middle = *std::min_element(candidates.begin(), candidates.end(), [&](Cell a, Cell b) {
        return spacing_squared(a, mean) < spacing_squared(b, mean);
    });
    std::erase_if(candidates, [&](Cell cell) { return !within_cells(cell, middle, widest_berthing); });
    return candidates;
}

std::int32_t nearest_rival_squared(const TypedBerths& berths, std::size_t seat, Cell cell) {
    std::int32_t nearest = 2 * max_side * max_side;
    for (std::size_t other = 0; other < spawn_count; ++other) {
        if (other != seat && berths[other]) {
            nearest = std::min(nearest, spacing_squared(*berths[other], cell));
        }
    }
    return nearest;
}

/// The berths, if all are placed and each found one is that many pixels from the rest.
std::optional<Berths> if_spaced(const TypedBerths& berths, const TypedBerths& typed, std::int32_t spacing) {
    const std::int32_t least = spacing / pixels_per_cell;
    Berths found;
    for (std::size_t seat = 0; seat < spawn_count; ++seat) {
        if (!berths[seat] || (!typed[seat] && nearest_rival_squared(berths, seat, *berths[seat]) < least * least)) {
            return std::nullopt;
        }
        found[seat] = *berths[seat];
    }
    return found;
}

/// Puts the spawns that were not typed in the water's corners. While that is too close, each in turn backs away.
std::optional<Berths> spread_out(const TypedBerths& typed, const std::vector<Cell>& candidates, std::int32_t spacing) {
    constexpr std::array corners{Cell{-1, -1}, Cell{-1, 1}, Cell{1, 1}, Cell{1, -1}};
    constexpr std::int32_t rounds = 4;
    TypedBerths berths = typed;
    for (std::int32_t round = 0; round < rounds && !candidates.empty(); ++round) {
        for (std::size_t seat = 0; seat < spawn_count; ++seat) {
            const auto merit = [&](Cell cell) {
                return round == 0 ? cell.x * corners[seat].x + cell.y * corners[seat].y
                                  : nearest_rival_squared(berths, seat, cell);
            };
            if (!typed[seat]) {
                berths[seat] = *std::max_element(candidates.begin(), candidates.end(),
                                                 [&](Cell a, Cell b) { return merit(a) < merit(b); });
            }
        }
        if (const auto found = if_spaced(berths, typed, spacing)) {
            return found;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Berths> find_berths(const Sketch& sketch, const Clearance& clearance, Berthing least) {
    if (const auto all_typed = if_spaced(sketch.spawns, sketch.spawns, 0)) {
        return all_typed;
    }
    std::vector<Cell> water = home_water(clearance, sketch.spawns);
    for (const auto* taken : {&sketch.pickups, &sketch.whirlpools, &sketch.springs}) {
        std::erase_if(water, [&](Cell cell) { return std::find(taken->begin(), taken->end(), cell) != taken->end(); });
    }
    for (const Berthing berthing : berthings) {
        if (berthing.clearance < least.clearance || berthing.spacing < least.spacing) {
            break;
        }
        const std::vector<Cell> candidates = candidates_in(water, clearance, berthing.clearance);
        if (const auto berths = spread_out(sketch.spawns, candidates, berthing.spacing)) {
            return berths;
        }
    }
    return std::nullopt;
}

} // namespace broadside::sea
