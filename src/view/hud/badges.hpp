#pragma once

#include "view/hud/label_places.hpp"

namespace broadside::view {

/// Each ship's pennant, with her hull, her team, and at a round's start her captain. A ship that one of the pane's
/// players steers has a white rim, unless they steer them all.
void draw_badges(const Canvas& canvas, const Pane& pane, const Moment& moment, const LabelPlaces& places);

/// The pennants alone, for a picture with no HUD.
void draw_pennants(const Canvas& canvas, const Pane& pane, const Moment& moment, const LabelPlaces& places);

} // namespace broadside::view
