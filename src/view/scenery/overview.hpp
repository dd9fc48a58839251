#pragma once

#include "sea/chart.hpp"
#include "view/gfx/canvas.hpp"

namespace broadside::view {

/// A map of the whole chart, as large as fits in that many pixels with its proportions kept.
Image overview_of(const sea::Chart& chart, int max_width, int max_height);

namespace scenery {

class Soundings;

/// Each of those cells as a plain square in a map's colours. The canvas is in the chart's coordinates.
void sketch_cells(const Canvas& canvas, const sea::Chart& chart, const Soundings& soundings, const sea::Box& cells);

} // namespace scenery
} // namespace broadside::view
