#include "app/ui/focus.hpp"

#include <cstdlib>
#include <limits>

namespace broadside::app {
namespace {

/// How much farther away a widget seems for being off to one side.
constexpr int sideways_cost = 4;

Rect transposed(Rect area) {
    return {area.y, area.x, area.height, area.width};
}

/// The cost of a move down (`sign` 1) or up (-1); none if `to` is level with `from`, or behind it and out of reach.
std::optional<int> cost_of_move(Rect from, Rect to, int sign, bool wraps) {
    if (to.y < from.bottom() && from.y < to.bottom()) {
        return std::nullopt;
    }
    int ahead = (to.centre().y - from.centre().y) * sign;
    if (ahead < 0) {
        if (!wraps) {
            return std::nullopt;
        }
        ahead += view::screen.width * sideways_cost * 2;
    }
    const int aside = std::max({0, to.x - from.right(), from.x - to.right()});
    return (ahead + aside * sideways_cost) * view::screen.width + std::abs(to.centre().x - from.centre().x);
}

} // namespace

std::size_t neighbour(std::span<const Widget> widgets, std::size_t from, Point way) {
    const Rect start = widgets[from].area;
    std::size_t best = from;
    int least = std::numeric_limits<int>::max();
    for (std::size_t index = 0; index < widgets.size(); ++index) {
        const Rect area = widgets[index].area;
        const auto cost = way.y != 0 ? cost_of_move(start, area, way.y, true)
                                     : cost_of_move(transposed(start), transposed(area), way.x, false);
        if (cost && *cost < least) {
            least = *cost;
            best = index;
        }
    }
    return best;
}

std::optional<std::size_t> widget_at(std::span<const Widget> widgets, Point point) {
    for (std::size_t index = 0; index < widgets.size(); ++index) {
        if (widgets[index].area.contains(point)) {
            return index;
        }
    }
    return std::nullopt;
}

} // namespace broadside::app
