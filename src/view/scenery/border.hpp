#pragma once

#include "view/gfx/canvas.hpp"

namespace broadside::view::scenery {

/// Covers all that lies outside `sea` with the graduated frame of a paper chart, and the dark table beyond it.
void draw_border(const Canvas& canvas, Rect sea);

} // namespace broadside::view::scenery
