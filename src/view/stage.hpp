#pragma once

#include "view/effects/effects.hpp"
#include "view/scenery/scenery.hpp"

namespace broadside::view {

/// Draws all that is in the world, from the sea up, on a canvas whose (0, 0) is the chart's pixel `top_left`.
void draw_stage(const Canvas& canvas, Point top_left, const Moment& moment, Scenery& scenery, const Effects& effects);

} // namespace broadside::view
