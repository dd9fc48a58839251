#pragma once

#include "sea/collision.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <queue>
#include <string>

// A judge of fairness that shares no method with the generator: it fits the largest hull against the solids,
// and measures routes in sixteen directions with real lengths, not on hexes.

namespace broadside::testing {

struct Fairness {
    std::string fault;       ///< Empty if the sea is fair.
    double rival_spread = 0; ///< The longest distance over the shortest.
    double middle_spread = 0;
};

class FairnessJudge {
public:
    explicit FairnessJudge(const sea::Chart& chart) : chart_(chart), floats_(chart.width(), chart.height()) {
        for (const Cell cell : chart.box()) {
            floats_[cell] = has_room(centre_of(cell), centre_of(cell), half_beam) ? 1 : 0;
        }
    }

    [[nodiscard]] Fairness judge() const {
        Fairness verdict;
        std::vector<double> to_rival;
        std::vector<double> to_middle;
        const auto expect = [&](bool holds, const char* fault) { verdict.fault += holds ? "" : fault; };
        for (const sea::Spawn& spawn : chart_.marks().spawns) {
            const sea::Grid<double> sailed = sail_from(spawn.cell, to_rival.empty() ? unreached : furthest_rival);
            if (to_rival.empty()) {
                expect(joins_all_marks(sailed), "a spawn or pickup point is cut off; ");
            }
            to_rival.push_back(nearest_rival(sailed, spawn));
            to_middle.push_back(way_to_middle(sailed));
            expect(has_room(spawn.position(), spawn.position(), turning_radius + half_beam), "no room to turn; ");
            expect(has_room(spawn.position(), spawn.position() + towards(spawn.heading, pixels(120)), half_beam),
                   "land ahead; ");
            expect(rivals_in_range(spawn) == 0, "in gun range; ");
            expect(to_rival.back() <= furthest_rival, "too far from a rival; ");
        }
        verdict.rival_spread = spread_of(to_rival);
        verdict.middle_spread = spread_of(to_middle);
        expect(verdict.rival_spread <= 1.1, "unequal ways to a rival; ");
        expect(verdict.middle_spread <= 1.1, "unequal ways to the middle; ");
        return verdict;
    }

private:
    static constexpr Distance half_beam = pixels(8);
    static constexpr Distance turning_radius = pixels(45);
    static constexpr Distance gun_range = pixels(160);
    static constexpr double furthest_rival = 600;
    static constexpr double unreached = std::numeric_limits<double>::max();

    static double pixels_between(Cell a, Cell b) { return pixels_per_cell * std::sqrt(sea::spacing_squared(a, b)); }

    static double spread_of(const std::vector<double>& distances) {
        const auto [least, most] = std::minmax_element(distances.begin(), distances.end());
        return *most / *least;
    }

    [[nodiscard]] bool has_room(Vec from, Vec to, Distance radius) const {
        return sea::is_clear(chart_, unbroken_, {from, to, radius}, sea::Draught::deep);
    }

    [[nodiscard]] sea::Grid<double> sail_from(Cell start, double limit) const {
        std::vector<std::pair<Cell, double>> steps;
        for (const Cell step : sea::Box::around({}, 2)) {
            if (std::abs(step.x) == 1 || std::abs(step.y) == 1) {
                steps.emplace_back(step, pixels_between(step, {}));
            }
        }
        sea::Grid<double> sailed(chart_.width(), chart_.height(), unreached);
        using Entry = std::pair<double, std::int32_t>;
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
        sailed[start] = 0;
        open.emplace(0, start.y * sea::max_side + start.x);
        for (; !open.empty() && open.top().first <= limit; open.pop()) {
            const double distance = open.top().first;
            const Cell cell{open.top().second % sea::max_side, open.top().second / sea::max_side};
            for (const auto& [step, length] : steps) {
                if (const Cell next = cell + step; floats_.at(next) != 0 && distance + length < sailed[next]) {
                    sailed[next] = distance + length;
                    open.emplace(sailed[next], next.y * sea::max_side + next.x);
                }
            }
        }
        return sailed;
    }

    [[nodiscard]] bool joins_all_marks(const sea::Grid<double>& sailed) const {
        const sea::Marks& marks = chart_.marks();
        return std::all_of(marks.spawns.begin(), marks.spawns.end(),
                           [&](sea::Spawn spawn) { return sailed[spawn.cell] < unreached; }) &&
               std::all_of(marks.pickups.begin(), marks.pickups.end(),
                           [&](Cell cell) { return sailed[cell] < unreached; });
    }

    [[nodiscard]] double nearest_rival(const sea::Grid<double>& sailed, const sea::Spawn& spawn) const {
        double nearest = unreached;
        for (const sea::Spawn& other : chart_.marks().spawns) {
            nearest = other == spawn ? nearest : std::min(nearest, sailed[other.cell]);
        }
        return nearest;
    }

    [[nodiscard]] std::ptrdiff_t rivals_in_range(const sea::Spawn& spawn) const {
        const auto& spawns = chart_.marks().spawns;
        return std::count_if(spawns.begin(), spawns.end(), [&](sea::Spawn other) {
            return other != spawn && within(other.position(), spawn.position(), gun_range);
        });
    }

    /// To the water by the lighthouse, and from there straight to it.
    [[nodiscard]] double way_to_middle(const sea::Grid<double>& sailed) const {
        const Cell middle = chart_.marks().lighthouse;
        double shortest = unreached;
        for (const Cell cell : sea::Box::around(middle, 7).clipped(chart_.box())) {
            shortest = sea::within_cells(cell, middle, 7)
                           ? std::min(shortest, sailed[cell] + pixels_between(cell, middle))
                           : shortest;
        }
        return shortest;
    }

    const sea::Chart& chart_;
    sea::Breaches unbroken_;
    sea::Grid<std::uint8_t> floats_;
};

} // namespace broadside::testing
