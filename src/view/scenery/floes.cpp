#include "view/scenery/floes.hpp"

#include "view/scenery/noise.hpp"
#include "view/scenery/patch.hpp"

namespace broadside::view::scenery {
namespace {

/// How far a side may stray from the cells' own edge. Any more, and it could cross a cell's centre.
constexpr float facet_tolerance = 2.7F;
constexpr float corner_jitter = 0.9F;

bool is_ice(const sea::Chart& chart, Cell cell) {
    return chart.tiles().at(cell) == sea::Tile::ice;
}

/// Walks clockwise round the ice from the north side of `start`, and gives the middle of each side that it passes.
/// Cells that touch at a corner are joined, since no shot can pass between them.
std::vector<Spot> walk_round(const sea::Chart& chart, Cell start, sea::Grid<std::uint8_t>& north_walked) {
    constexpr Cell north{0, -1};
    std::vector<Spot> sides;
    Cell cell = start;
    Cell out = north;
    do {
        if (out == north) {
            north_walked[cell] = 1;
        }
        sides.push_back(spot_of(middle_of(cell)) + spot_of(corner_of(out)) * 0.5F);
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

/// Whether the straight line between the ends of `path` stays close to all of it.
bool is_straight(std::span<const Spot> path) {
    const Spot across = starboard_of(unit(path.back() - path.front()));
    const float span = length(path.back() - path.front());
    return std::all_of(path.begin(), path.end(), [&](Spot point) {
        return std::abs(dot(point - path.front(), across)) < facet_tolerance && length(point - path.front()) <= span;
    });
}

std::vector<Spot> faceted(std::vector<Spot> path) {
    constexpr std::size_t longest_side = 6;
    path.push_back(path.front());
    std::vector<Spot> corners;
    for (std::size_t first = 0; first + 1 < path.size();) {
        Random luck = luck_at(nearest(path[first]), 2);
        corners.push_back(path[first] + spot_of(jitter(luck, 1)) * corner_jitter);
        std::size_t steps = std::min(longest_side, path.size() - 1 - first);
        while (steps > 1 && !is_straight(std::span(path).subspan(first, steps + 1))) {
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
    sea::Grid<std::uint8_t> north_walked(chart.width(), chart.height());
    for (const Cell cell : chart.breakables()) {
        if (is_ice(chart, cell) && !is_ice(chart, cell - Cell{0, 1}) && north_walked[cell] == 0) {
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
