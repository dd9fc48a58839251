#include "crew/bot/navigator.hpp"

namespace broadside::crew {
namespace {

constexpr Tick route_life = wire::seconds(4);
constexpr Tick least_route_life = 30;
constexpr Percent lane_margin = 20; ///< Of the hull's length, on each side.
constexpr Distance off_route = pixels(56);
constexpr std::size_t cells_ahead = 5;
constexpr std::size_t cells_watched = 16;

bool is_open_to(const Aboard& aboard, world::Circle goal) {
    const Vec way = goal.centre - aboard.position();
    const Distance distance = world::rough_length(way);
    if (distance <= goal.radius) {
        return true;
    }
    const Vec end = aboard.position() + scaled(way, distance - goal.radius, distance);
    return aboard.floats_in(
        {aboard.position(), end, aboard.hull.beam / 2 + percent_of(aboard.hull.length, lane_margin)});
}

} // namespace

Angle Navigator::heading_for(const Aboard& aboard, world::Circle goal) {
    if (!searching_ && is_stale(aboard, goal)) {
        planned_goal_ = goal.centre;
        planned_at_ = aboard.world.tick;
        searching_ = !is_open_to(aboard, goal);
        if (searching_) {
            search_.begin(aboard, goal);
        } else {
            route_.clear();
        }
    }
    if (searching_ && search_.advance(aboard)) {
        searching_ = false;
        route_ = search_.route();
        planned_at_ = aboard.world.tick;
    }
    return angle_of((route_.empty() ? goal.centre : next_waypoint(aboard)) - aboard.position());
}

bool Navigator::on_route() const {
    return route_.size() > cells_watched;
}

bool Navigator::is_stale(const Aboard& aboard, world::Circle goal) const {
    const Tick age = aboard.world.tick - planned_at_;
    const Distance leeway = std::max(world::rough_length(goal.centre - aboard.position()) / 2, pixels(32));
    if (!within(goal.centre, planned_goal_, leeway) || age >= route_life) {
        return true;
    }
    return age >= least_route_life &&
           (route_.empty() || !within(centre_of(route_.back()), aboard.position(), off_route));
}

Vec Navigator::next_waypoint(const Aboard& aboard) {
    const auto nearer = [&](Cell a, Cell b) {
        return length_squared(centre_of(a) - aboard.position()) < length_squared(centre_of(b) - aboard.position());
    };
    const auto watched = static_cast<std::ptrdiff_t>(std::min(route_.size(), cells_watched));
    route_.erase(std::min_element(route_.end() - watched, route_.end(), nearer) + 1, route_.end());
    const Vec waypoint = centre_of(route_[route_.size() - std::min(route_.size(), cells_ahead + 1)]);
    if (route_.size() <= cells_ahead / 2) {
        route_.clear();
    }
    return waypoint;
}

} // namespace broadside::crew
