#include "sea/collision.hpp"

#include <algorithm>
#include <cstdlib>

namespace broadside::sea {
namespace {

/// A path's progress across the grid along one axis.
struct Crossing {
    Crossing(Distance from, Distance to)
        : span(std::abs(to - from)), step(to < from ? -1 : 1), left(std::abs((to >> 8) - (from >> 8))),
          to_line(to < from ? from & 0xff : units_per_cell - (from & 0xff)) {}

    void advance() {
        to_line += units_per_cell;
        --left;
    }

    Distance span;
    std::int32_t step;
    std::int32_t left; ///< Grid lines still to cross.
    Distance to_line;  ///< From the path's start to the next of them.
};

} // namespace

bool blocks(const Chart& chart, const Breaches& breaches, Cell cell, Profile profile) {
    if (!chart.contains(cell)) {
        return true;
    }
    if (const Ground ground = chart.terrain().ground_at(cell);
        profile.bottom < ground.height && has(ground.flags, profile.stopped_by)) {
        return true;
    }
    const std::span<const Solid> solids = chart.terrain().solids_at(cell);
    return std::any_of(solids.begin(), solids.end(), [&](Solid solid) {
        return has(solid.flags, profile.stopped_by) && solid.z < profile.top &&
               profile.bottom < solid.z + solid.height &&
               !(has(solid.flags, Flags::breakable) && breaches.broken(chart, cell));
    });
}

std::optional<Hit> sweep(const Chart& chart, const Breaches& breaches, Vec from, Vec to, Profile profile) {
    if (const Distance room = chart.sea_room(from); room > 0 && within(from, to, room)) {
        return std::nullopt;
    }
    const auto stops = [&](Cell cell) {
        return chart.sea_room(centre_of(cell)) == 0 && blocks(chart, breaches, cell, profile);
    };
    const auto hit_at = [&](Cell cell, const Crossing& axis) {
        return Hit{cell, from + scaled(to - from, axis.to_line, axis.span)};
    };

    Cell cell = cell_at(from);
    if (stops(cell)) {
        return Hit{cell, from};
    }
    // One axis at a time, so that even a path through a corner enters a cell beside it.
    Crossing east(from.x, to.x);
    Crossing south(from.y, to.y);
    while (east.left + south.left > 0) {
        const bool east_first = south.left == 0 || (east.left > 0 && std::int64_t{east.to_line} * south.span <=
                                                                         std::int64_t{south.to_line} * east.span);
        Crossing& axis = east_first ? east : south;
        (east_first ? cell.x : cell.y) += axis.step;
        if (stops(cell)) {
            return hit_at(cell, axis);
        }
        axis.advance();
    }
    return std::nullopt;
}

} // namespace broadside::sea
