#include "view/scenery/currents.hpp"

#include "sea/survey/levels.hpp"
#include "view/scenery/noise.hpp"
#include "view/scenery/patch.hpp"
#include "wire/ids.hpp"

namespace broadside::view::scenery {
namespace {

constexpr int current_block = 64;
constexpr int tries_per_block = 40;
constexpr int streak_length = 22;
constexpr int streak_head = 3;
constexpr int streak_body = 11;
/// A river's banks push sideways, but only for a cell or two. Courses this short are left out, so that rivers show.
constexpr int shortest_course = 36;
/// The cosine of the sharpest turn that a course follows.
constexpr float steady = 0.8F;
/// Slower water than this, in pixels a second, is drawn as still.
constexpr float slack_water = 2.5F;

/// In pixels a second.
Spot flow_at(const sea::Chart& chart, Spot place) {
    const Point pixel = nearest(place);
    return spot_of(chart.current_at({pixels(pixel.x), pixels(pixel.y)})) * wire::ticks_per_second;
}

/// Whether the water there is only being drawn into a whirlpool, which its spiral shows, and is no part of a river.
bool only_whirls(const sea::Chart& chart, Point pixel) {
    constexpr float beyond_the_pull = (sea::pool_reach + 2) * pixels_per_cell;
    const std::vector<Cell>& eyes = chart.marks().whirlpools;
    return std::any_of(eyes.begin(), eyes.end(), [&](Cell eye) {
        const Spot out = spot_of(pixel - middle_of(eye));
        return length(out) < beyond_the_pull &&
               length(flow_at(chart, spot_of(middle_of(eye)) + unit(out) * beyond_the_pull)) < slack_water;
    });
}

/// A streak lightens only open water, and so passes under ice, land and surf.
constexpr Shade streak_tail = [] {
    using enum Colour;
    return Shade{{sea_shadow, sea_open, sea_shelf, sea_shallows},
                 {sea_deep, sea_shelf},
                 {polar_deep, polar_shelf},
                 {polar_open, polar_shelf}};
}();
constexpr Shade streak_middle = streak_tail.then(streak_tail);
constexpr Shade streak_tip = [] {
    using enum Colour;
    return streak_middle.then({{sea_shallows, sea_lagoon}, {polar_shelf, ice_keel}});
}();

/// A whole streak from its head back. The end of its tail is dotted.
constexpr auto streak_shades = [] {
    std::array<const Shade*, streak_length> shades{};
    for (std::size_t behind = 0; behind < shades.size(); ++behind) {
        const bool gap = behind > streak_length * 2 / 3 && behind % 2 == 0;
        shades[behind] = gap ? &unshaded : &streak_tail;
    }
    std::fill_n(shades.begin(), streak_body, &streak_middle);
    std::fill_n(shades.begin(), streak_head, &streak_tip);
    return shades;
}();

} // namespace

Currents::Currents(const sea::Chart& chart)
    : chart_(chart), blocks_(sea::blocks_along(chart.width() * pixels_per_cell, current_block),
                             sea::blocks_along(chart.height() * pixels_per_cell, current_block)) {}

Currents::Course Currents::traced_from(Point source) const {
    // The current changes by steps from cell to cell, so a streak turns into it gradually.
    constexpr float turn_rate = 0.07F;
    constexpr int steps_between_soundings = 4;
    Course course{.source = source, .bounds = {source.x, source.y, 1, 1}};
    Spot place = spot_of(source);
    Spot local = flow_at(chart_, place);
    Spot flow = local;
    for (auto& step : course.steps) {
        if (course.length % steps_between_soundings == 0) {
            local = flow_at(chart_, place);
            if (dot(local, flow) <= steady * length(local) * length(flow)) {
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
        course.bounds = enclosing(course.bounds, {source.x + offset.x, source.y + offset.y, 1, 1});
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
        if (chart_.current_at(centre_of(cell_under(source))) == Vec{} || only_whirls(chart_, source)) {
            continue;
        }
        if (Course course = traced_from(source); course.length >= shortest_course) {
            course.lead = luck.below(longest_course + streak_length);
            courses->push_back(course);
        }
    }
    return *courses;
}

void Currents::draw_streak(Canvas canvas, const Course& course, float seconds) {
    const int head = (course.lead + static_cast<int>(seconds * course.speed)) % (course.length + streak_length);
    const Point source = course.source;
    for (int along = std::max(head - streak_length, 0), end = std::min(head, course.length); along < end; ++along) {
        const auto [east, south] = course.steps[static_cast<std::size_t>(along)];
        canvas.plot(source + Point{east, south}, *streak_shades.begin()[head - 1 - along]);
    }
}

void Currents::draw(const Canvas& canvas, float seconds) {
    const Rect reach = canvas.bounds().grown(longest_course);
    const Cell first{std::max(reach.x, 0) / current_block, std::max(reach.y, 0) / current_block};
    const sea::Box seen{first, reach.right() / current_block - first.x + 1,
                        reach.bottom() / current_block - first.y + 1};
    for (const Cell block : seen.clipped(blocks_.box())) {
        for (const Course& course : courses_in(block)) {
            if (overlap(course.bounds, canvas.bounds())) {
                draw_streak(canvas, course, seconds);
            }
        }
    }
}

} // namespace broadside::view::scenery
