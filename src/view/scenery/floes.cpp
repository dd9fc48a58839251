#include "view/scenery/floes.hpp"

#include "view/scenery/noise.hpp"
#include "view/scenery/patch.hpp"

namespace broadside::view::scenery {
namespace {

/// A facet passes at least this far from the centres of the cells on either side of it.
constexpr float facet_clearance = 1;
constexpr float corner_jitter = 0.9F;
constexpr std::size_t longest_facet = 6; ///< In cells' sides.
constexpr int overhang = 3;              ///< Cells.

/// Where a cell of ice meets one that is not.
struct Side {
    Spot ice;
    Spot water;
    Spot middle; ///< Give or take, so that facets are seldom level or upright.
};

Side side_between(Cell ice, Cell water) {
    const Spot inner = spot_of(middle_of(ice));
    const Spot outer = spot_of(middle_of(water));
    Random luck = luck_at(nearest(inner + outer), Topic::facets);
    return {inner, outer, mix(inner, outer, 0.5F) + spot_of(jitter(luck, 1)) * corner_jitter};
}

/// Ice that reaches the chart's edge goes on a little way beyond it, so that it shows no rim there.
bool is_ice(const sea::Chart& chart, Cell cell) {
    return chart.box().grown(overhang).contains(cell) && chart.tiles()[chart.box().nearest_to(cell)] == sea::Tile::ice;
}

/// Walks clockwise round the ice from the north side of `start`, and gives each side that it passes.
/// Cells that touch at a corner are joined, since no shot can pass between them.
std::vector<Side> walk_round(const sea::Chart& chart, Cell start, sea::Grid<std::uint8_t>& north_walked) {
    constexpr Cell north{0, -1};
    std::vector<Side> sides;
    Cell cell = start;
    Cell out = north;
    do {
        if (out == north) {
            north_walked[cell + Cell{overhang, overhang}] = 1;
        }
        sides.push_back(side_between(cell, cell + out));
        const Cell along{-out.y, out.x};
        if (is_ice(chart, cell + along + out)) {
            cell = cell + along + out;
            out = Cell{} - along;
        } else if (is_ice(chart, cell + along)) {
            cell = cell + along;
        } else {
            out = along;
        }
    } while (cell != start || out != north);
    return sides;
}

/// Whether a straight line from the first side to the last keeps the ice to starboard and the water to port.
bool is_facet(std::span<const Side> sides) {
    const Spot from = sides.front().middle;
    const Spot inward = starboard_of(unit(sides.back().middle - from));
    return std::all_of(sides.begin(), sides.end(), [&](const Side& side) {
        return dot(side.ice - from, inward) > facet_clearance && dot(side.water - from, inward) < -facet_clearance;
    });
}

std::vector<Spot> faceted(std::vector<Side> sides) {
    sides.push_back(sides.front());
    std::vector<Spot> corners;
    for (std::size_t first = 0; first + 1 < sides.size();) {
        corners.push_back(sides[first].middle);
        std::size_t steps = std::min(longest_facet, sides.size() - 1 - first);
        while (steps > 1 && !is_facet(std::span(sides).subspan(first, steps + 1))) {
            --steps;
        }
        first += steps;
    }
    return corners;
}

Rect bounds_of(std::span<const Spot> corners) {
    Point least = nearest(corners.front());
    Point most = least;
    for (const Spot corner : corners) {
        const Point p = nearest(corner);
        least = {std::min(least.x, p.x), std::min(least.y, p.y)};
        most = {std::max(most.x, p.x), std::max(most.y, p.y)};
    }
    return Rect{least.x, least.y, most.x - least.x, most.y - least.y}.grown(1);
}

/// Flips every pixel east of the side. Done for all sides of all loops, that leaves just the ice.
void flip_east_of(Mask& mask, Point origin, Spot from, Spot to) {
    const int end = std::min(nearest(std::max(from.y, to.y)) - origin.y, work_side);
    for (int y = std::max(nearest(std::min(from.y, to.y)) - origin.y, 0); y < end; ++y) {
        const float share = (static_cast<float>(origin.y + y) + 0.5F - from.y) / (to.y - from.y);
        mask[y] ^= columns_from(nearest(mix(from.x, to.x, share)) - origin.x);
    }
}

} // namespace

Floes::Floes(const sea::Chart& chart) {
    sea::Grid<std::uint8_t> north_walked(chart.width() + 2 * overhang, chart.height() + 2 * overhang);
    for (const Cell breakable : chart.breakables()) {
        const Cell cell = breakable.y == 0 ? Cell{breakable.x, -overhang} : breakable;
        if (is_ice(chart, cell) && !is_ice(chart, cell - Cell{0, 1}) &&
            north_walked[cell + Cell{overhang, overhang}] == 0) {
            std::vector<Spot> corners = faceted(walk_round(chart, cell, north_walked));
            const Rect bounds = bounds_of(corners);
            loops_.push_back({std::move(corners), bounds});
        }
    }
}

Mask Floes::outline(Point origin) const {
    Mask mask;
    for (const Loop& loop : loops_) {
        if (overlap(loop.bounds, {origin.x, origin.y, work_side, work_side})) {
            Spot from = loop.corners.back();
            for (const Spot to : loop.corners) {
                flip_east_of(mask, origin, from, to);
                from = to;
            }
        }
    }
    return mask;
}

} // namespace broadside::view::scenery
