#pragma once

#include "sea/chart.hpp"
#include "view/gfx/image.hpp"

namespace broadside::view {

/// A map of the whole chart, as large as fits in that many pixels with its proportions kept.
Image overview_of(const sea::Chart& chart, int max_width, int max_height);

} // namespace broadside::view
