#pragma once

#include "app/ui/drawing.hpp"

#include <functional>
#include <optional>

namespace broadside::app {

/// One thing in a menu. Screens describe their widgets afresh each frame, so a widget holds no state.
struct Widget {
    Rect area;
    /// Alone it makes a button. With a `value` or a `level` it is a row: the label on the left, they on the right.
    std::string label;
    std::string value;
    /// A slider's setting, in percent.
    std::optional<int> level;
    /// One line about it, shown while it has the focus.
    std::string help;
    /// A disabled widget can hold the focus, so that its help can say why.
    bool enabled = true;

    /// Confirm, or a click. Without it they adjust by +1.
    std::function<void()> press;
    /// Left and right, the arrows and the wheel: -1 or +1. Without it left and right move the focus.
    std::function<void(int)> adjust;
    /// A click or a drag on a slider, in percent.
    std::function<void(int)> slide;
    /// Replaces the usual look. It is told whether the widget has the focus.
    std::function<void(const Canvas&, bool)> draw;

    [[nodiscard]] Widget with_help(std::string text) &&;
    [[nodiscard]] Widget enabled_if(bool condition) &&;
};

using Widgets = std::vector<Widget>;

Widget button(Rect area, std::string label, std::function<void()> press);
Widget choice(Rect area, std::string label, std::string value, std::function<void(int)> adjust);
/// `setting` must outlive the widget.
Widget toggle(Rect area, std::string label, bool& setting);
/// From `low` to `high` percent, in steps of five. `setting` must outlive the widget.
Widget slider(Rect area, std::string label, int& setting, int low = 0, int high = 100);

/// The part of a row that holds its value and arrows, or its slider's track.
Rect value_area(const Widget& widget);

void draw_widget(const Canvas& canvas, const Widget& widget, bool focused);

/// The item `step` places on from `current`, going round at the ends.
template <class Item, std::size_t Count>
Item cycled(const std::array<Item, Count>& items, Item current, int step) {
    const auto place = std::find(items.begin(), items.end(), current) - items.begin();
    return items[static_cast<std::size_t>(place + step + static_cast<int>(Count)) % Count];
}

} // namespace broadside::app
