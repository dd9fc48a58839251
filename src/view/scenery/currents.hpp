#pragma once

#include "sea/chart.hpp"
#include "view/gfx/canvas.hpp"

namespace broadside::view::scenery {

/// Streaks that drift with the current, and at its speed.
class Currents {
public:
    explicit Currents(const sea::Chart& chart);

    /// The canvas is in the chart's coordinates.
    void draw(const Canvas& canvas, float seconds);

private:
    static constexpr int longest_course = 56;

    /// The way that a streak goes, over and over.
    struct Course {
        Point source;
        Rect bounds;
        float speed = 0; ///< Pixels a second.
        int lead = 0;    ///< Pixels along at time zero.
        int length = 0;
        std::array<std::array<std::int8_t, 2>, longest_course> steps{}; ///< From the source.
    };
    using Courses = std::vector<Course>;

    [[nodiscard]] Course traced_from(Point source) const;
    const Courses& courses_in(Cell block);
    static void draw_streak(Canvas canvas, const Course& course, float seconds);

    const sea::Chart& chart_;
    sea::Grid<std::optional<Courses>> blocks_; ///< Traced when first seen.
};

} // namespace broadside::view::scenery
