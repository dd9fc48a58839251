#pragma once

#include "crew/handling.hpp"
#include "world/world.hpp"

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
    struct Open {
        std::int32_t promise = 0; ///< The cost so far, and the estimate of the rest.
        std::int32_t order = 0;   ///< Settles ties, which heaps do differently from system to system.
        std::int32_t cost = 0;
        Cell cell;

        friend bool operator<(const Open& a, const Open& b) {
            return a.promise != b.promise ? a.promise > b.promise : a.order < b.order;
        }
    };

    /// The step back toward the start.
    struct Link {
        std::int8_t x = 0;
        std::int8_t y = 0;
        bool seen = false;
    };

    void open(const Aboard& aboard, const Open& from, Cell cell);

    world::Circle goal_;
    Cell start_;
    Cell nearest_;
    Distance nearest_gap_ = 0;
    sea::Grid<Link> came_from_;
    std::vector<Cell> seen_;
    std::vector<Open> open_;
};

} // namespace broadside::crew
