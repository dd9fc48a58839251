#pragma once

#include "view/gfx/canvas.hpp"
#include "view/gfx/spot.hpp"

namespace broadside::view {

/// The calm circle that the storm closes on, in pixels of the chart.
struct StormEye {
    Spot centre;
    float radius = 0;
};

/// Darkens what has been drawn outside the eye, and adds wind, rain and lightning. Draw ships after it, so that
/// they stay bright. `top_left` is the pixel of the chart that falls on the canvas's (0, 0).
void draw_storm(const Canvas& canvas, Point top_left, float seconds, StormEye eye, bool lightning = true);

} // namespace broadside::view
