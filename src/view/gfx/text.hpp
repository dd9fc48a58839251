#pragma once

#include "view/gfx/canvas.hpp"

#include <string>
#include <string_view>

// Text is UTF-8 and is drawn in capitals. An accented Latin letter keeps its accent, in the two rows above or below
// the line; any other character, and any invalid byte, is a small tile.

namespace broadside::view {

enum class Font {
    small, ///< 5 px, for labels.
    bold,  ///< 7 px, for names, scores and menus.
};

enum class Align { left, centre, right };

struct TextStyle {
    Font font = Font::small;
    Colour colour = Colour::white;
    Align align = Align::left;
    Colour outline = Colour::clear;
    int spacing = 1; ///< Pixels between characters, before scaling.
    int scale = 1;
};

constexpr int text_height(const TextStyle& style) {
    return (style.font == Font::small ? 5 : 7) * style.scale;
}

/// Without the outline.
int text_width(std::string_view text, const TextStyle& style);

/// Draws one line with its top at `at.y` and its left, middle or right at `at.x`. Returns its width.
int draw_text(const Canvas& canvas, Point at, std::string_view text, const TextStyle& style);

/// `text` if it fits in `width`; otherwise as many whole characters as fit before an ellipsis.
std::string fitted(std::string_view text, int width, const TextStyle& style);

/// `text` broken into lines no wider than `width`: at spaces and newlines, or within a word that is too long.
std::vector<std::string> wrapped(std::string_view text, int width, const TextStyle& style);

} // namespace broadside::view
