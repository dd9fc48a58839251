#pragma once

#include "crew/handling.hpp"

#include <vector>

namespace broadside::crew {

/// A* over the hex walker. It keeps off the shore, rides currents, and does a bounded share of its work in each call.
class RouteSearch {
public:
    explicit RouteSearch(const sea::Chart& chart) : came_from_(chart.width(), chart.height()) {}

    /// Any cell in `goal` will do.
    void begin(const Aboard& aboard, world::Circle goal);

    /// Works on, and says whether it has finished.
    bool advance(const Aboard& aboard);

    /// The last cell comes first. If the goal is out of reach, the route ends as near to it as was found.
    [[nodiscard]] std::vector<Cell> route() const;

private:
    struct Visit {
        Cell cell;
        std::int32_t cost = 0; ///< Of the way there.
    };

    /// A visit's cost and the estimate of the rest, above its place in `visits_`. As one number it is quick to
    /// compare, and has no ties, which heaps settle differently from system to system.
    using Promise = std::uint64_t;

    /// The step back toward the start.
    struct Link {
        std::int8_t x = 0;
        std::int8_t y = 0;
        bool seen = false;
    };

    void open(const Aboard& aboard, Visit from, Cell cell);

    world::Circle goal_;
    Cell start_;
    Cell nearest_;
    Distance nearest_gap_ = 0;
    sea::Grid<Link> came_from_;
    std::vector<Visit> visits_;
    std::vector<Promise> open_; ///< A heap, with the least on top.
};

} // namespace broadside::crew
