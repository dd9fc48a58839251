#pragma once

#include "view/hud/label_places.hpp"

namespace broadside::view {

/// One stack of lines beside each ship, so that none can cover another: the hit chance of each of the pane's players
/// who has her locked and, for her own captain, any urgent warning, what was in the crate, or why she sank.
void draw_ship_words(const Canvas& canvas, const Pane& pane, const Moment& moment, const LabelPlaces& places);

} // namespace broadside::view
