#pragma once

#include "view/moment.hpp"

namespace broadside::view {

enum class PlanSize { card, strip, panel };

/// Draws a ship's ten compartments, bow to the right and port side up, over a bar for what is left of her hull.
/// It expects a navy ground. The sizes are 38 x 17, 43 x 17 and 68 x 24.
void draw_damage_plan(const Canvas& canvas, Point corner, PlanSize size, const Moment& moment, ShipId ship);

/// What is left of a ship's hull, in her colour or flashing when it is nearly gone, and in white what she has just
/// lost.
void draw_hull_bar(const Canvas& canvas, Rect area, const Moment& moment, ShipId ship);

} // namespace broadside::view
