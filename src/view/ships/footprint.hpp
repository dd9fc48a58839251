#pragma once

#include "view/gfx/canvas.hpp"
#include "view/gfx/spot.hpp"

namespace broadside::view {

/// A small convex shape, kept as one run of pixels a row so that it can be painted many times at little cost.
class Footprint {
public:
    /// No corner may be further than this from the origin.
    static constexpr int reach = 56;

    explicit Footprint(std::span<const Spot> corners);

    void paint(Canvas canvas, Point at, Paint paint) const;

    /// Paints the shape and the pixels that touch its sides.
    void paint_grown(Canvas canvas, Point at, Paint paint) const;

    /// Paints only the pixels of the shape that have no neighbour in it at `side`: (-1, 0) is its western rim.
    void paint_rim(Canvas canvas, Point at, Point side, Paint paint) const;

private:
    struct Run {
        std::int8_t first = reach;
        std::int8_t end = -reach;
    };

    /// Growing a shape looks two rows past its ends.
    static constexpr int middle_row = reach + 2;

    [[nodiscard]] Run run(int y) const { return runs_.begin()[y + middle_row]; }
    Run& run(int y) { return runs_.begin()[y + middle_row]; }

    std::array<Run, 2 * middle_row + 1> runs_{};
    int top_ = reach;
    int bottom_ = -reach;
};

} // namespace broadside::view
