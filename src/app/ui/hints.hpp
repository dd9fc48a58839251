#pragma once

#include "app/ui/drawing.hpp"
#include "input/menu_press.hpp"

#include <span>

namespace broadside::app {

/// What a key does now, for the bar along the bottom of a screen.
struct Hint {
    std::string key;
    std::string text;
    /// What a click on it presses.
    std::optional<input::MenuAction> action;
};

using Hints = std::vector<Hint>;

inline constexpr Rect hint_bar{0, 344, 640, 16};

/// The hints on the right, and `help` on the left.
void draw_hint_bar(const Canvas& canvas, std::span<const Hint> hints, std::string_view help);

std::optional<input::MenuAction> hint_at(std::span<const Hint> hints, Point point);

} // namespace broadside::app
