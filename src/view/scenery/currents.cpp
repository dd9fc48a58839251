#include "view/scenery/currents.hpp"

#include "sea/survey/levels.hpp"
#include "view/scenery/noise.hpp"
#include "view/scenery/patch.hpp"
#include "wire/ids.hpp"

namespace broadside::view::scenery {
namespace {

constexpr int current_block = 64;
constexpr int tries_per_block = 36;
constexpr int streak_length = 22;
constexpr int streak_head = 6;
/// A river's banks push sideways, but only for a cell or two. Courses this short are left out, so that rivers show.
constexpr int shortest_course = 36;
/// The cosine of the sharpest turn that a course follows.
constexpr float steady = 0.8F;
/// Slower water than this, in pixels a second, is drawn as still.
constexpr float slack_water = 2.5F;
/// Only in faster water than this does a streak have a bright head.
constexpr float racing = 7;

/// In pixels a second.
Spot flow_at(const sea::Chart& chart, Spot place) {
    const Point pixel = nearest(place);
    return spot_of(chart.current_at({pixels(pixel.x), pixels(pixel.y)})) * wire::ticks_per_second;
}

/// The spiral shows that pull by itself.
bool in_a_whirlpool(const sea::Chart& chart, Point pixel) {
    const Cell cell{pixel.x / pixels_per_cell, pixel.y / pixels_per_cell};
    const std::vector<Cell>& eyes = chart.marks().whirlpools;
    return std::any_of(eyes.begin(), eyes.end(),
                       [&](Cell eye) { return sea::within_cells(cell, eye, sea::pool_reach); });
}

/// A streak lightens only open water, and so passes under ice, land and surf.
constexpr Shade streak_tail = [] {
    using enum Colour;
    return Shade{{sea_shadow, sea_open, sea_shelf, sea_shallows},
                 {sea_deep, sea_shelf},
                 {polar_deep, polar_shelf},
                 {polar_open, polar_shelf}};
}();
constexpr Shade streak_tip = streak_tail.then(streak_tail).then({{Colour::polar_shelf, Colour::ice_keel}});

} // namespace

Currents::Currents(const sea::Chart& chart)
    : chart_(chart), blocks_(sea::blocks_along(chart.width() * pixels_per_cell, current_block),
                             sea::blocks_along(chart.height() * pixels_per_cell, current_block)) {}

Currents::Course Currents::traced_from(Point source) const {
    // The current changes by steps from cell to cell, so a streak turns into it gradually.
    constexpr float turn_rate = 0.07F;
    constexpr int steps_between_soundings = 4;
    Course course{.source = source};
    Spot place = spot_of(source);
    Spot local = flow_at(chart_, place);
    Spot flow = local;
    for (auto& step : course.steps) {
        if (course.length % steps_between_soundings == 0) {
            local = flow_at(chart_, place);
            if (local.x * flow.x + local.y * flow.y <= steady * length(local) * length(flow)) {
                break;
            }
        }
        flow = mix(flow, local, turn_rate);
        // One whole pixel along the longer axis leaves neither gaps nor doubled corners.
        const float stride = std::max(std::abs(flow.x), std::abs(flow.y));
        if (stride < slack_water) {
            break;
        }
        place += flow * (1 / stride);
        const Point offset = nearest(place) - source;
        step = {static_cast<std::int8_t>(offset.x), static_cast<std::int8_t>(offset.y)};
        course.speed += (stride - course.speed) / static_cast<float>(++course.length);
    }
    return course;
}

const Currents::Courses& Currents::courses_in(Cell block) {
    std::optional<Courses>& courses = blocks_[block];
    if (courses) {
        return *courses;
    }
    courses.emplace();
    Random luck = luck_at({block.x, block.y}, Topic::streaks);
    for (int attempt = 0; attempt < tries_per_block; ++attempt) {
        const int x = block.x * current_block + luck.below(current_block);
        const Point source{x, block.y * current_block + luck.below(current_block)};
        if (in_a_whirlpool(chart_, source)) {
            continue;
        }
        if (Course course = traced_from(source); course.length >= shortest_course) {
            course.lead = luck.below(longest_course + streak_length);
            courses->push_back(course);
        }
    }
    return *courses;
}

void Currents::draw(const Canvas& canvas, float seconds) {
    const Rect reach = canvas.bounds().grown(longest_course);
    const Cell first{std::max(reach.x, 0) / current_block, std::max(reach.y, 0) / current_block};
    const sea::Box seen{first, reach.right() / current_block - first.x + 1,
                        reach.bottom() / current_block - first.y + 1};
    for (const Cell block : seen.clipped(blocks_.box())) {
        for (const Course& course : courses_in(block)) {
            const int head = (course.lead + static_cast<int>(seconds * course.speed)) % (course.length + streak_length);
            for (int along = std::max(head - streak_length, 0); along < std::min(head, course.length); ++along) {
                const int behind = head - along;
                const auto [east, south] = course.steps[static_cast<std::size_t>(along)];
                if (behind < streak_length * 2 / 3 || behind % 2 == 0) {
                    canvas.plot(course.source + Point{east, south},
                                behind <= streak_head && course.speed > racing ? streak_tip : streak_tail);
                }
            }
        }
    }
}

} // namespace broadside::view::scenery
