#pragma once

#include "view/moment.hpp"

// These draw on a canvas whose coordinates are pixels of the chart.

namespace broadside::view {

void draw_wakes(const Canvas& canvas, const Moment& moment);

/// The ships that are going down.
void draw_wrecks(const Canvas& canvas, const Moment& moment);

/// The ships afloat, with their muzzle flashes.
void draw_ships(const Canvas& canvas, const Moment& moment);

} // namespace broadside::view
