#include "app/screens/menu_screen.hpp"

#include "app/ui/focus.hpp"

#include <utility>

namespace broadside::app {
namespace {

using input::MenuAction;

/// The mouse goes with Enter and the arrows.
constexpr input::Device mouse_device = input::Device::right_keys;

void slide_to(const Widget& widget, Point at) {
    const Rect track = value_area(widget);
    widget.slide(std::clamp((at.x - track.x) * 100 / track.width, 0, 100));
}

} // namespace

void MenuScreen::press(const input::MenuPress& press) {
    presser_ = press.device;
    if (press.goes_back()) {
        context.audio.play(audio::Cue::back);
        go_back();
        return;
    }
    const Widgets all = current_widgets();
    if (all.empty()) {
        return;
    }
    switch (press.action) {
    case MenuAction::up: move(all, {0, -1}); break;
    case MenuAction::down: move(all, {0, 1}); break;
    case MenuAction::left: move(all, {-1, 0}); break;
    case MenuAction::right: move(all, {1, 0}); break;
    case MenuAction::confirm:
    case MenuAction::start: activate(all[focus]); break;
    default: break;
    }
}

void MenuScreen::point(const Pointer& pointer) {
    using Kind = Pointer::Kind;
    presser_ = mouse_device;
    const auto hinted = pointer.kind == Kind::click ? hint_at(hints(), pointer.at) : std::nullopt;
    if (hinted || pointer.kind == Kind::right_click) {
        press({.action = hinted.value_or(MenuAction::escape), .device = mouse_device, .shared_key = true});
        return;
    }
    const Widgets all = current_widgets();
    sliding_ = sliding_ && pointer.kind == Kind::drag && !all.empty() && all[focus].slide;
    if (sliding_) {
        slide_to(all[focus], pointer.at);
        return;
    }
    const auto under = widget_at(all, pointer.at);
    if (!under || pointer.kind == Kind::release) {
        return;
    }
    if (std::exchange(focus, *under) != *under) {
        context.audio.play(audio::Cue::move);
    }
    if (pointer.kind == Kind::click) {
        click(all[focus], pointer.at);
    } else if ((pointer.kind == Kind::wheel_up || pointer.kind == Kind::wheel_down) && all[focus].adjust) {
        adjust(all[focus], pointer.kind == Kind::wheel_up ? 1 : -1);
    }
}

void MenuScreen::draw(const Canvas& canvas) {
    const Widgets all = current_widgets();
    draw_page(canvas);
    for (std::size_t index = 0; index < all.size(); ++index) {
        draw_widget(canvas, all[index], index == focus);
    }
    if (const Hints shown = hints(); !shown.empty()) {
        draw_hint_bar(canvas, shown, all.empty() ? std::string_view() : all[focus].help);
    }
}

Hints MenuScreen::hints() const {
    return {hint(MenuAction::confirm, "Select"), hint(MenuAction::escape, "Back")};
}

void MenuScreen::go_back() {
    context.screens.close(*this);
}

Hint MenuScreen::hint(MenuAction action, std::string text) const {
    const input::Device device = hinted_device();
    const MenuAction named = action == MenuAction::escape && is_pad(device) ? MenuAction::back : action;
    return {context.devices.label(device, named), std::move(text), action};
}

Widgets MenuScreen::current_widgets() {
    Widgets all = widgets();
    focus = all.empty() ? 0 : std::min(focus, all.size() - 1);
    return all;
}

void MenuScreen::move(const Widgets& all, Point way) {
    if (way.x != 0 && all[focus].adjust && all[focus].enabled) {
        adjust(all[focus], way.x);
    } else if (const std::size_t next = neighbour(all, focus, way); next != focus) {
        focus = next;
        context.audio.play(audio::Cue::move);
    }
}

void MenuScreen::activate(const Widget& widget) {
    if (!widget.enabled) {
        context.audio.play(audio::Cue::refuse);
    } else if (widget.press) {
        context.audio.play(audio::Cue::confirm);
        widget.press();
    } else if (widget.adjust) {
        adjust(widget, 1);
    }
}

void MenuScreen::adjust(const Widget& widget, int step) {
    context.audio.play(widget.enabled ? audio::Cue::move : audio::Cue::refuse);
    if (widget.enabled) {
        widget.adjust(step);
    }
}

void MenuScreen::click(const Widget& widget, Point at) {
    const Rect value = value_area(widget);
    const bool on_value = widget.enabled && value.grown(4).contains(at);
    if (widget.slide) {
        sliding_ = on_value;
        if (sliding_) {
            slide_to(widget, at);
        }
    } else if (on_value && widget.adjust && at.x < value.x + value.width / 3) {
        adjust(widget, -1);
    } else {
        activate(widget);
    }
}

} // namespace broadside::app
