#pragma once

#include "crew/bot/route_search.hpp"

namespace broadside::crew {

/// Says which way to head for a goal: straight at it where the water is open, or else along a route.
class Navigator {
public:
    explicit Navigator(const sea::Chart& chart) : search_(chart) {}

    Angle heading_for(const Aboard& aboard, world::Circle goal);

    /// Whether the last heading followed a route that has some way still to go.
    [[nodiscard]] bool on_route() const;

private:
    [[nodiscard]] bool is_stale(const Aboard& aboard, world::Circle goal) const;
    Vec next_waypoint(const Aboard& aboard);

    RouteSearch search_;
    bool searching_ = false;
    std::vector<Cell> route_; ///< The next cell is at the back.
    Vec planned_goal_;
    Tick planned_at_ = 0;
};

} // namespace broadside::crew
