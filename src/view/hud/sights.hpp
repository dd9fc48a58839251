#pragma once

#include "view/camera/cameras.hpp"

namespace broadside::view {

/// For each of the pane's players: corners round the locked ship, the reach of the guns, and the torpedo tube's line.
void draw_sights(const Canvas& canvas, const Pane& pane, const Moment& moment);

} // namespace broadside::view
