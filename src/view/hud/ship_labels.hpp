#pragma once

#include "view/camera/cameras.hpp"

namespace broadside::view {

/// A box round a ship's hull and upperworks, on the screen.
Rect box_round(const Pane& pane, const Moment& moment, ShipId ship);

/// Each ship's pennant and, with `details`, her hull, her team, and at a round's start her captain.
void draw_ship_labels(const Canvas& canvas, const Pane& pane, const Moment& moment, bool details);

} // namespace broadside::view
