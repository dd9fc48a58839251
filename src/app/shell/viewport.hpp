#pragma once

#include "view/gfx/rect.hpp"

namespace broadside::app {

/// Where the canvas lies in a window: in its middle, at the largest whole scale that fits.
struct Viewport {
    /// `size` is in real pixels, of which a dense display has several to each of the window's points.
    explicit constexpr Viewport(view::Point size)
        : pixels(size), scale(std::max(1, std::min(size.x / view::screen.width, size.y / view::screen.height))),
          area{std::max(0, size.x - view::screen.width * scale) / 2,
               std::max(0, size.y - view::screen.height * scale) / 2, view::screen.width * scale,
               view::screen.height * scale} {}

    /// The canvas pixel under a point of a window whose size in points is `window`. It may be off the canvas.
    [[nodiscard]] constexpr view::Point to_canvas(view::Point point, view::Point window) const {
        const auto along = [this](int place, int points, int real_pixels, int margin) {
            const int offset = place * real_pixels / std::max(1, points) - margin;
            return offset < 0 ? -1 : offset / scale;
        };
        return {along(point.x, window.x, pixels.x, area.x), along(point.y, window.y, pixels.y, area.y)};
    }

    /// The real pixels that show a part of the canvas.
    [[nodiscard]] constexpr view::Rect from_canvas(view::Rect part) const {
        return {area.x + part.x * scale, area.y + part.y * scale, part.width * scale, part.height * scale};
    }

    view::Point pixels;
    int scale;
    view::Rect area;
};

} // namespace broadside::app
