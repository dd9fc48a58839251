#pragma once

#include "view/moment.hpp"

// These draw on a canvas whose coordinates are pixels of the chart.

namespace broadside::view {

void draw_torpedoes(const Canvas& canvas, const Moment& moment);
void draw_shells(const Canvas& canvas, const Moment& moment);

} // namespace broadside::view
