#pragma once

#include "crew/bot/lookout.hpp"
#include "crew/bot/route_search.hpp"

namespace broadside::crew {

/// Says which way to head for a goal: straight at it where the water is open, or else along a route.
class Navigator {
public:
    explicit Navigator(const sea::Chart& chart) : search_(chart) {}

    /// The course is good until the next call.
    Course course_for(const Aboard& aboard, world::Circle goal);

private:
    [[nodiscard]] bool is_stale(const Aboard& aboard, world::Circle goal) const;

    RouteSearch search_;
    bool searching_ = false;
    std::vector<Cell> cells_;
    std::size_t cells_left_ = 0;
    Vec planned_goal_;
    Tick planned_at_ = 0;
};

} // namespace broadside::crew
