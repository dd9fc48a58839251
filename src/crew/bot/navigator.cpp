#include "crew/bot/navigator.hpp"

namespace broadside::crew {
namespace {

/// A route is planned afresh this often, in case a wall has fallen.
constexpr Tick route_life = wire::seconds(8);
constexpr Tick least_route_life = 30;
constexpr Percent lane_margin = 20; ///< Of the hull's length, on each side.
constexpr Distance off_route = pixels(56);
/// A goal may move this far, or half its distance, before the route to it is stale.
constexpr Distance least_leeway = pixels(32);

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

Course Navigator::course_for(const Aboard& aboard, world::Circle goal) {
    if (!searching_ && is_stale(aboard, goal)) {
        planned_goal_ = goal.centre;
        planned_at_ = aboard.world.tick;
        searching_ = !is_open_to(aboard, goal);
        if (searching_) {
            search_.begin(aboard, goal);
        } else {
            cells_left_ = 0;
        }
    }
    if (searching_ && search_.advance(aboard)) {
        searching_ = false;
        cells_ = search_.route();
        cells_left_ = cells_.size();
        planned_at_ = aboard.world.tick;
    }
    Route route{std::span(cells_).first(cells_left_)};
    route.pass(aboard.position());
    cells_left_ = route.leads_on() ? route.cells.size() : 0;
    const Vec mark = route.leads_on() ? route.waypoint() : goal.centre;
    return {.turn = angle_of(mark - aboard.position()) - aboard.ship.pose.heading, .route = route};
}

bool Navigator::is_stale(const Aboard& aboard, world::Circle goal) const {
    const Tick age = aboard.world.tick - planned_at_;
    const Distance leeway = std::max(world::rough_length(goal.centre - aboard.position()) / 2, least_leeway);
    if (!within(goal.centre, planned_goal_, leeway) || age >= route_life) {
        return true;
    }
    return age >= least_route_life &&
           (cells_left_ == 0 || !within(centre_of(cells_[cells_left_ - 1]), aboard.position(), off_route));
}

} // namespace broadside::crew
