#pragma once

#include "view/moment.hpp"

// These draw on a canvas whose coordinates are pixels of the chart.

namespace broadside::view {

/// The flames and magazine warnings of the ships afloat.
void draw_fires(const Canvas& canvas, const Moment& moment);

/// A wreck burns from end to end, until the sea reaches each fire.
void draw_pyre(const Canvas& canvas, const Moment& moment, ShipId id);

} // namespace broadside::view
