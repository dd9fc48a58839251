#pragma once

#include "view/camera/cameras.hpp"

namespace broadside::view {

/// For each of the pane's players: corners round the locked ship with the hit chance, the line of the torpedo tube,
/// and any urgent warning.
void draw_sights(const Canvas& canvas, const Pane& pane, const Moment& moment);

} // namespace broadside::view
