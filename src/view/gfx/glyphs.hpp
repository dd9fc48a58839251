#pragma once

#include "view/gfx/text.hpp"

namespace broadside::view {

/// One character's picture. Its first row is `top` rows below the top of the line, or above it with an accent.
struct Glyph {
    Glyph(Image picture = {}, int first_row = 0)
        : shape(std::move(picture)), halo(outlined(shape, Colour::ink, Corners::square)), top(first_row) {}

    Image shape;
    Image halo; ///< The shape, grown by a pixel all round.
    int top;
};

/// Removes the first character from `text`, which must not be empty, and gives its picture.
const Glyph& take_glyph(std::string_view& text, Font font);

} // namespace broadside::view
