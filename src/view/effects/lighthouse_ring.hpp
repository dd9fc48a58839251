#pragma once

#include "view/moment.hpp"

namespace broadside::view {

/// The water that scores, marked by buoys and dashes in its holder's colour. It draws in pixels of the chart.
void draw_lighthouse_ring(const Canvas& canvas, const Moment& moment);

} // namespace broadside::view
