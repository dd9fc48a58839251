#include "crew/bot/route_search.hpp"

#include "sea/hex.hpp"

#include <functional>

namespace broadside::crew {
namespace {

constexpr std::int32_t cells_a_call = 700;
constexpr std::size_t most_cells = 20'000;
/// Overrating the distance left gives a route a little longer than the best, for a fraction of the work.
constexpr Percent greed = 220;
/// A hull likes this share of its length in sea room. A step with less costs the square of what it lacks.
constexpr Percent comfortable_room = 70;
constexpr Distance cramp_scale = pixels(4);
/// A ship can start this near to land, and needs a way out.
constexpr Distance start_reach = pixels(12);
constexpr Distance gap_margin = pixels(3);

bool is_sailable(const Aboard& aboard, Cell cell) {
    const Vec centre = centre_of(cell);
    if (aboard.chart.sea_room(centre) > 0) {
        return true;
    }
    // Sea room takes no account of broken walls, or of reefs that this hull can cross.
    const sea::Profile profile = sea::hull_profile(world::draught_of(aboard.class_rules));
    const auto is_free = [&](Cell near) { return !sea::blocks(aboard.chart, aboard.world.breaches, near, profile); };
    if (within(centre, aboard.position(), start_reach)) {
        return is_free(cell);
    }
    // The neighbours rule out most of the shore, and are far quicker to ask than the hull.
    constexpr std::array around{Cell{0, 0}, Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1}};
    return std::all_of(around.begin(), around.end(), [&](Cell step) { return is_free(cell + step); }) &&
           aboard.floats_in({centre, centre, aboard.hull.beam / 2 + gap_margin});
}

std::int32_t cost_of_step(const Aboard& aboard, Vec from, Vec to) {
    const Distance cramped = std::max(percent_of(aboard.hull.length, comfortable_room) - aboard.chart.sea_room(to), 0);
    const auto carried = static_cast<std::int32_t>(dot(aboard.chart.current_at(to), to - from));
    const Distance saved = carried == 0 ? 0 : std::min(carried / aboard.class_rules.speed, units_per_cell / 2);
    return world::rough_length(to - from) + cramped * cramped / cramp_scale - saved;
}

} // namespace

void RouteSearch::begin(const Aboard& aboard, world::Circle goal) {
    for (const Visit& visit : visits_) {
        came_from_[visit.cell] = {};
    }
    const Cell here = cell_at(aboard.position());
    goal_ = goal;
    start_ = {std::min(here.x, aboard.chart.width() - 1), std::min(here.y, aboard.chart.height() - 1)};
    nearest_ = start_;
    nearest_gap_ = world::rough_length(goal.centre - aboard.position());
    came_from_[start_].seen = true;
    visits_.assign(1, {start_});
    open_.assign(1, 0);
}

bool RouteSearch::advance(const Aboard& aboard) {
    for (std::int32_t done = 0; done < cells_a_call; ++done) {
        if (open_.empty() || nearest_gap_ <= goal_.radius || visits_.size() >= most_cells) {
            return true;
        }
        std::pop_heap(open_.begin(), open_.end(), std::greater{});
        const Visit best = visits_[static_cast<std::uint32_t>(open_.back())];
        open_.pop_back();
        sea::for_each_neighbour(aboard.chart, best.cell, [&](Cell cell) {
            if (!came_from_[cell].seen) {
                open(aboard, best, cell);
            }
        });
    }
    return false;
}

void RouteSearch::open(const Aboard& aboard, Visit from, Cell cell) {
    const Cell back = from.cell - cell;
    came_from_[cell] = {static_cast<std::int8_t>(back.x), static_cast<std::int8_t>(back.y), true};
    visits_.push_back({cell});
    if (!is_sailable(aboard, cell)) {
        return;
    }
    const Distance gap = world::rough_length(goal_.centre - centre_of(cell));
    if (gap < nearest_gap_) {
        nearest_ = cell;
        nearest_gap_ = gap;
    }
    const std::int32_t cost = from.cost + cost_of_step(aboard, centre_of(from.cell), centre_of(cell));
    visits_.back().cost = cost;
    open_.push_back(static_cast<Promise>(cost + percent_of(gap, greed)) << 32 | (visits_.size() - 1));
    std::push_heap(open_.begin(), open_.end(), std::greater{});
}

std::vector<Cell> RouteSearch::route() const {
    std::vector<Cell> cells_back;
    for (Cell cell = nearest_; cell != start_; cell = cell + Cell{came_from_[cell].x, came_from_[cell].y}) {
        cells_back.push_back(cell);
    }
    return cells_back;
}

} // namespace broadside::crew
