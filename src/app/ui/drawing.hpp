#pragma once

#include "view/gfx/panel.hpp"
#include "view/gfx/spot.hpp"
#include "view/gfx/text.hpp"

// The pieces that every screen is drawn from.

namespace broadside::app {

using view::Align;
using view::Canvas;
using view::Colour;
using view::Point;
using view::Rect;

constexpr view::TextStyle small_text(Colour colour, Align align = Align::left) {
    return {.font = view::Font::small, .colour = colour, .align = align};
}

constexpr view::TextStyle bold_text(Colour colour, Align align = Align::left) {
    return {.font = view::Font::bold, .colour = colour, .align = align};
}

/// Twice the size, and centred.
constexpr view::TextStyle large_text(Colour colour) {
    return {.font = view::Font::bold, .colour = colour, .align = Align::centre, .scale = 2};
}

/// From the top of one line of a paragraph to the top of the next.
constexpr int line_pitch(const view::TextStyle& style) {
    return text_height(style) + 4;
}

/// Where a place on the sea is, in an unsplit picture whose middle shows `view_centre`.
constexpr Point picture_point(Vec place, Vec view_centre) {
    return view::screen.centre() + nearest(view::spot_of(place - view_centre));
}

/// A picture from `assets/ui/icons.txt`.
const view::Image& icon(std::string_view name);

/// One line in the middle of `area`'s height, cut short if it is too wide.
void draw_text_in(const Canvas& canvas, Rect area, std::string_view text, const view::TextStyle& style);

/// Wraps `text` to `area`'s width, and returns the row below it.
int draw_paragraph(const Canvas& canvas, Rect area, std::string_view text, const view::TextStyle& style);
int paragraph_height(std::string_view text, int width, const view::TextStyle& style);

/// A panel with a shadow, that floats above the sea.
void draw_plate(const Canvas& canvas, Rect area, Colour accent = Colour::gold);

/// Where the button at `place` goes, on a plate that holds a column of them.
constexpr Rect column_row(Rect plate, int place) {
    return {plate.x + 5, plate.y + 8 + 20 * place, plate.width - 10, 17};
}

/// A plate with a rule between each two of that many buttons.
void draw_column(const Canvas& canvas, Rect plate, int rows);

/// The raised bar that marks what is chosen.
void draw_highlight(const Canvas& canvas, Rect area, view::Tones tones = view::tones_of(wire::ShipId::one));

/// Words in the logo's steel and gold, or in other tones, with the middle of their top at `at`.
void draw_heading(const Canvas& canvas, Point at, std::string_view text,
                  view::Tones tones = view::tones_of(wire::ShipId::one));

/// A line of small text on a plate of its own, with the middle of its top at `at`.
void draw_tag(const Canvas& canvas, Point at, std::string_view text, Colour colour);

/// A sentence or two on a panel that fits them, with the middle of its top at `at`. Returns the row below it.
int draw_note(const Canvas& canvas, Point at, std::string_view text, Colour accent);

inline constexpr int key_cap_height = 11;
int key_cap_width(std::string_view label);
/// A key or button with its label on it. Returns its width.
int draw_key_cap(const Canvas& canvas, Point corner, std::string_view label);
/// Caps side by side, with a slash for each label that is empty.
int key_caps_width(std::span<const std::string> labels);
void draw_key_caps(const Canvas& canvas, Point corner, std::span<const std::string> labels);

/// As "4:07".
std::string clock_text(wire::Tick ticks);

} // namespace broadside::app
