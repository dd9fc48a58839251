#pragma once

#include "view/ships/ship_space.hpp"

namespace broadside::view {

/// Paints all that stands on a ship's deck: bridge, funnels, mast, turrets and barrels.
void paint_upperworks(const Canvas& canvas, const ShipSpace& ship);

} // namespace broadside::view
