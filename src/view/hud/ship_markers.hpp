#pragma once

#include "view/camera/cameras.hpp"

// What is drawn round the ships in a pane. These take a canvas of the screen, clipped to the pane.

namespace broadside::view {

/// Each ship's pennant and, with `details`, her hull, team, and at a round's start her captain.
void draw_ship_labels(const Canvas& canvas, const Pane& pane, const Moment& moment, bool details);

/// For each of the pane's players: corners round the locked ship with the hit chance, and the line of the torpedo tube.
void draw_sights(const Canvas& canvas, const Pane& pane, const Moment& moment);

} // namespace broadside::view
