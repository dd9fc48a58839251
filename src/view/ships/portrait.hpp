#pragma once

#include "view/gfx/canvas.hpp"
#include "world/setup.hpp"

namespace broadside::view {

/// A ship of that class in a player's colours, steaming east with her guns sweeping and a short wake.
/// She needs 80 x 32 pixels round `centre`, and the wake shows only on water colours.
void draw_portrait(const Canvas& canvas, Point centre, world::ShipClass ship_class, wire::ShipId player, float seconds);

} // namespace broadside::view
