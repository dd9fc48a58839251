#pragma once

#include "view/gfx/rect.hpp"

namespace broadside::app {

/// Something that the mouse did, and where on the canvas.
struct Pointer {
    enum class Kind { move, drag, click, release, right_click, wheel_up, wheel_down };

    Kind kind{};
    view::Point at;
};

} // namespace broadside::app
