#pragma once

#include "view/gfx/canvas.hpp"

namespace broadside::view::scenery {

/// A turning spiral of three arms, darkest at its eye. It covers only water.
void draw_whirlpool(const Canvas& canvas, Point centre, float seconds, const Shade& mood);

} // namespace broadside::view::scenery
