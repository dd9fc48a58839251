#pragma once

#include "view/camera/cameras.hpp"

namespace broadside::view {

/// Points from a pane's edge to each ship that it does not show, to the lighthouse that scores, and out of the storm.
/// The markers keep clear of the HUD's plates, of the ships in view, and of each other.
void draw_edge_markers(const Canvas& canvas, const Pane& pane, const Moment& moment);

} // namespace broadside::view
