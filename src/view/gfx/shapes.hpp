#pragma once

#include "view/gfx/canvas.hpp"
#include "view/gfx/spot.hpp"

// The busiest of these take the canvas by value: a compiler must assume that any pixel written changes a referenced
// one.

namespace broadside::view {

/// Whether a thing of about that radius, with any trail or ripple, could be on the canvas.
inline bool could_show(const Canvas& canvas, Spot centre, float radius = 0) {
    constexpr int trimmings = 40;
    return canvas.bounds().grown(nearest(radius) + trimmings).contains(nearest(centre));
}

/// Calls `visit` with each pixel of a line, both ends included.
void walk_line(Point from, Point to, auto visit) {
    // Steps are in 1/65536 of a pixel, from the middle of the first.
    constexpr int fraction_bits = 16;
    const int steps = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
    const Point stride = nearest(spot_of(to - from) * ((1 << fraction_bits) / static_cast<float>(std::max(steps, 1))));
    Point gone{1 << (fraction_bits - 1), 1 << (fraction_bits - 1)};
    for (int step = 0; step <= steps; ++step, gone = gone + stride) {
        visit(from + Point{gone.x >> fraction_bits, gone.y >> fraction_bits});
    }
}

void draw_line(Canvas canvas, Point from, Point to, Paint paint);

/// The pixels that touch a line, to outline it before it is drawn.
void draw_line_edge(const Canvas& canvas, Point from, Point to, Paint paint);

/// A one-pixel line just inside `area`.
void draw_box(const Canvas& canvas, Rect area, Paint paint);

/// Only the four corners of such a line, each with arms of `arm` pixels. `margin` thickens them on every side.
void draw_corners(const Canvas& canvas, Rect area, int arm, Paint paint, int margin = 0);

void fill_ellipse(Canvas canvas, Spot centre, Spot radii, Paint paint);

inline void fill_disc(const Canvas& canvas, Spot centre, float radius, Paint paint) {
    fill_ellipse(canvas, centre, {radius, radius}, paint);
}

/// A one-pixel line just inside an ellipse.
void draw_ring(Canvas canvas, Spot centre, Spot radii, Paint paint);

/// Fills the pixels whose middles are inside the outline, which may be concave.
void fill_polygon(Canvas canvas, std::span<const Spot> corners, Paint paint);

/// A ball lit from the north-west: a puff of smoke, a tree's crown, a knob.
void draw_ball(const Canvas& canvas, Spot centre, float radius, Tones tones, int density = solid);

} // namespace broadside::view
