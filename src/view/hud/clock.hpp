#pragma once

#include "view/moment.hpp"

namespace broadside::view {

/// The round or the mode, and the time that is left: to the end if there is a limit, or else to the storm.
/// They take two lines if `area` is 22 high, and one if it is 11.
void draw_clock(const Canvas& canvas, Rect area, const Moment& moment);

} // namespace broadside::view
