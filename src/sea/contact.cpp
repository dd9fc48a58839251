#include "sea/collision.hpp"

#include <algorithm>
#include <array>

namespace broadside::sea {
namespace {

constexpr Distance half_diagonal = 182; ///< Of a cell, rounded up.
constexpr Distance rounding_slack = 3;
constexpr Distance too_short_to_point = 8; ///< Rounding leaves a shorter displacement with no true direction.

/// The shortest way from a cell to a capsule's line.
struct Gap {
    Vec on_line;
    Vec outward; ///< Zero if the line enters the cell.
};

Vec nearest_on_line(const Capsule& capsule, Vec point) {
    const Vec line = capsule.to - capsule.from;
    const std::int64_t along = dot(point - capsule.from, line);
    if (along <= 0) {
        return capsule.from;
    }
    return along >= length_squared(line) ? capsule.to : capsule.from + scaled(line, along, length_squared(line));
}

bool line_enters(const Capsule& capsule, const std::array<Vec, 4>& corners) {
    const auto [west, east] = std::minmax(capsule.from.x, capsule.to.x);
    const auto [north, south] = std::minmax(capsule.from.y, capsule.to.y);
    if (east < corners.front().x || west > corners.back().x || south < corners.front().y || north > corners.back().y) {
        return false;
    }
    const auto side = [&](Vec corner) { return cross(capsule.to - capsule.from, corner - capsule.from); };
    const auto [port, starboard] =
        std::minmax({side(corners[0]), side(corners[1]), side(corners[2]), side(corners[3])});
    return port <= 0 && starboard >= 0;
}

Gap gap_between(const Capsule& capsule, Cell cell) {
    const Vec low{cells(cell.x), cells(cell.y)};
    const Vec high = low + Vec{units_per_cell, units_per_cell};
    const std::array corners{low, Vec{high.x, low.y}, Vec{low.x, high.y}, high};
    if (line_enters(capsule, corners)) {
        return {nearest_on_line(capsule, centre_of(cell)), {}};
    }
    // The shortest way starts at a corner of the cell, or finishes at an end of the line.
    const auto gap_to = [&](Vec point) {
        return Gap{point, point - Vec{std::clamp(point.x, low.x, high.x), std::clamp(point.y, low.y, high.y)}};
    };
    const auto shorter = [](const Gap& a, const Gap& b) {
        return length_squared(a.outward) < length_squared(b.outward);
    };
    Gap gap = std::min(gap_to(capsule.from), gap_to(capsule.to), shorter);
    for (const Vec corner : corners) {
        const Vec point = nearest_on_line(capsule, corner);
        gap = std::min(gap, Gap{point, point - corner}, shorter);
    }
    return gap;
}

Vec push_across(const Capsule& capsule, Cell cell, const Gap& gap) {
    if (!within(gap.outward, {}, too_short_to_point)) {
        return with_length(gap.outward, capsule.radius - length(gap.outward) + rounding_slack);
    }
    // The line is as good as inside the cell, so clear the circle round the cell instead.
    const Vec line = capsule.to - capsule.from;
    const Vec away = gap.on_line - centre_of(cell);
    const Vec sideways = cross(line, capsule.from - centre_of(cell)) < 0 ? Vec{line.y, -line.x} : Vec{-line.y, line.x};
    const bool at_an_end = gap.on_line == capsule.from || gap.on_line == capsule.to;
    const Vec direction = at_an_end && away != Vec{} ? away : sideways;
    return with_length(direction == Vec{} ? Vec{1, 0} : direction,
                       capsule.radius + half_diagonal - std::min(length(away), units_per_cell / 2) + rounding_slack);
}

bool in_open_water(const Chart& chart, const Capsule& capsule) {
    const Vec middle = (capsule.from + capsule.to) / 2;
    const Distance slack = chart.sea_room(middle) - capsule.radius;
    return slack > 0 && within(capsule.from, capsule.to, 2 * (slack - 1));
}

/// Calls `touch(cell, gap)` for each blocking cell that reaches into the capsule, until it returns false.
void find_touching(const Chart& chart, const Breaches& breaches, const Capsule& capsule, Draught draught, auto touch) {
    if (in_open_water(chart, capsule)) {
        return;
    }
    constexpr Distance stride = cells(2);
    const Vec line = capsule.to - capsule.from;
    const Distance total = length(line) + 1;
    const Vec margin{capsule.radius + rounding_slack, capsule.radius + rounding_slack};
    Box searched;
    for (Distance done = 0; done < total;) {
        const Vec here = capsule.from + scaled(line, done, total);
        if (const Distance slack = chart.sea_room(here) - margin.x; slack >= units_per_cell / 2) {
            done += slack;
            continue;
        }
        done = std::min(done + stride, total);
        const Vec next = capsule.from + scaled(line, done, total);
        const Box nearby = Box::spanning(cell_at(Vec{std::min(here.x, next.x), std::min(here.y, next.y)} - margin),
                                         cell_at(Vec{std::max(here.x, next.x), std::max(here.y, next.y)} + margin));
        for (const Cell cell : nearby) {
            if (chart.sea_room(centre_of(cell)) > 0 || searched.contains(cell) ||
                !blocks(chart, breaches, cell, hull_profile(draught))) {
                continue;
            }
            const Gap gap = gap_between(capsule, cell);
            const bool touches = gap.outward == Vec{} || within(gap.outward, {}, capsule.radius - 1);
            if (touches && !touch(cell, gap)) {
                return;
            }
        }
        searched = nearby;
    }
}

} // namespace

std::optional<Contact> contact(const Chart& chart, const Breaches& breaches, const Capsule& capsule, Draught draught) {
    std::optional<Contact> deepest;
    find_touching(chart, breaches, capsule, draught, [&](Cell cell, const Gap& gap) {
        const Vec push = push_across(capsule, cell, gap);
        if (!deepest || length_squared(push) > length_squared(deepest->push)) {
            deepest = Contact{cell, gap.on_line, push};
        }
        return true;
    });
    return deepest;
}

bool is_clear(const Chart& chart, const Breaches& breaches, const Capsule& capsule, Draught draught) {
    bool clear = true;
    find_touching(chart, breaches, capsule, draught, [&](Cell, const Gap&) { return clear = false; });
    return clear;
}

} // namespace broadside::sea
