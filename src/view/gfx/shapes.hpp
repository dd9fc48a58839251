#pragma once

#include "view/gfx/canvas.hpp"
#include "view/gfx/spot.hpp"

namespace broadside::view {

/// Both ends included.
void draw_line(const Canvas& canvas, Point from, Point to, Paint paint);

/// A one-pixel line just inside `area`.
void draw_box(const Canvas& canvas, Rect area, Paint paint);

/// Only the four corners of such a line, each with arms of `arm` pixels. `margin` thickens them on every side.
void draw_corners(const Canvas& canvas, Rect area, int arm, Paint paint, int margin = 0);

void fill_ellipse(const Canvas& canvas, Spot centre, Spot radii, Paint paint);

inline void fill_disc(const Canvas& canvas, Spot centre, float radius, Paint paint) {
    fill_ellipse(canvas, centre, {radius, radius}, paint);
}

/// A one-pixel line just inside an ellipse.
void draw_ring(const Canvas& canvas, Spot centre, Spot radii, Paint paint);

/// Fills the pixels whose middles are inside the outline, which may be concave.
void fill_polygon(const Canvas& canvas, std::span<const Spot> corners, Paint paint);

/// A ball lit from the north-west: a puff of smoke, a tree's crown, a knob.
void draw_ball(const Canvas& canvas, Spot centre, float radius, Tones tones, int density = solid);

} // namespace broadside::view
