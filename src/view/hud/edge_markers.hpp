#pragma once

#include "view/camera/cameras.hpp"

namespace broadside::view {

/// The parts of the screen that panels and markers have taken.
using Taken = FixedList<Rect, 32>;

/// Points from a pane's edge to each ship that it does not show, to the lighthouse that scores, and out of the storm.
/// Markers keep clear of what is `taken`, and add themselves to it.
void draw_edge_markers(const Canvas& canvas, const Pane& pane, const Moment& moment, Taken& taken);

} // namespace broadside::view
