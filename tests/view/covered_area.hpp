#pragma once

#include "view/gfx/image.hpp"

namespace broadside::view {

/// The smallest rectangle that holds all that is not clear.
inline Rect covered_area(const Image& image) {
    Point first{image.width(), image.height()};
    Point last{-1, -1};
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (image.row(y)[x] != Colour::clear) {
                first = {std::min(first.x, x), std::min(first.y, y)};
                last = {std::max(last.x, x), y};
            }
        }
    }
    return last.x < 0 ? Rect{} : Rect{first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

} // namespace broadside::view
