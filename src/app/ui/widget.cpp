#include "app/ui/widget.hpp"

#include <utility>

namespace broadside::app {
namespace {

constexpr int row_margin = 6;
constexpr int slider_step = 5;
constexpr int slider_figure_width = 30;

struct Inks {
    Colour label{};
    Colour value{};
    Colour trim{};
};

Inks inks_for(bool enabled, bool focused) {
    using enum Colour;
    if (!enabled) {
        return {focused ? steel_shine : steel, focused ? white : steel_light, clear};
    }
    return focused ? Inks{ink, ink, ink} : Inks{steel_light, white, steel};
}

void draw_button(const Canvas& canvas, const Widget& widget, bool focused) {
    const Inks inks = inks_for(widget.enabled, focused);
    view::TextStyle style = bold_text(widget.enabled && !focused ? Colour::steel_shine : inks.label, Align::centre);
    style.spacing = 2;
    const int spare = widget.area.width - text_width(widget.label, style);
    style.spacing = spare < row_margin ? 1 : 2;
    draw_text_in(canvas, widget.area, widget.label, style);

    const view::Image& torpedo = icon("torpedo");
    if (focused && widget.enabled && spare >= 2 * (torpedo.width() + row_margin)) {
        const int inset = std::min(row_margin, (spare / 2 - torpedo.width()) / 2);
        const int y = widget.area.centre().y - 1;
        canvas.stamp(torpedo, {widget.area.x + inset, y}, inks.trim);
        canvas.stamp(mirrored(torpedo), {widget.area.right() - inset - torpedo.width(), y}, inks.trim);
    }
}

void draw_slider(const Canvas& canvas, const Widget& widget, const Inks& inks, bool focused) {
    const Rect area = value_area(widget);
    const Rect track{area.x, area.centre().y - 2, area.width, 5};
    const int filled = (track.width - 2) * *widget.level / 100;
    canvas.fill(track, Colour::ink);
    canvas.fill(track.grown(-1), Colour::steel_shadow);
    canvas.fill({track.x + 1, track.y + 1, filled, 3}, focused ? Colour::white : Colour::gold);
    const Rect knob{track.x + filled - 1, track.y - 2, 5, 9};
    fill_rounded(canvas, knob, Colour::ink);
    canvas.fill(knob.grown(-1), Colour::white);
    draw_text_in(canvas, {area.right(), area.y, slider_figure_width, area.height}, widget.value,
                 bold_text(inks.value, Align::right));
}

void draw_row(const Canvas& canvas, const Widget& widget, bool focused) {
    const Inks inks = inks_for(widget.enabled, focused);
    const Rect value = value_area(widget);
    const int left = widget.area.x + row_margin;
    draw_text_in(canvas, {left, value.y, value.x - left, value.height}, widget.label, bold_text(inks.label));
    if (widget.level) {
        draw_slider(canvas, widget, inks, focused);
        return;
    }
    draw_text_in(canvas, value.grown(-row_margin), widget.value, bold_text(inks.value, Align::centre));
    if (widget.adjust && widget.enabled) {
        const int y = value.y + (value.height - icon("left").height()) / 2;
        canvas.stamp(icon("left"), {value.x, y}, inks.trim);
        canvas.stamp(icon("right"), {value.right() - icon("right").width(), y}, inks.trim);
    }
}

} // namespace

Widget Widget::with_help(std::string text) && {
    help = std::move(text);
    return std::move(*this);
}

Widget Widget::enabled_if(bool condition) && {
    enabled = condition;
    return std::move(*this);
}

Widget button(Rect area, std::string label, std::function<void()> press) {
    return {.area = area, .label = std::move(label), .press = std::move(press)};
}

Widget choice(Rect area, std::string label, std::string value, std::function<void(int)> adjust) {
    return {.area = area, .label = std::move(label), .value = std::move(value), .adjust = std::move(adjust)};
}

Widget toggle(Rect area, std::string label, bool& setting) {
    return choice(area, std::move(label), setting ? "On" : "Off", [&setting](int) { setting = !setting; });
}

Widget slider(Rect area, std::string label, int& setting, int low, int high) {
    Widget widget = choice(area, std::move(label), std::to_string(setting) + "%", [&setting, low, high](int step) {
        setting = std::clamp(setting + step * slider_step, low, high);
    });
    widget.level = std::clamp((setting - low) * 100 / (high - low), 0, 100);
    widget.slide = [&setting, low, high](int percent) {
        const int exact = low + (high - low) * percent / 100;
        setting = std::clamp((exact + slider_step / 2) / slider_step * slider_step, low, high);
    };
    return widget;
}

Rect value_area(const Widget& widget) {
    const Rect area = widget.area;
    const int left = area.x + (widget.label.empty() ? row_margin : area.width * 2 / 5);
    const int right = area.right() - row_margin - (widget.level ? slider_figure_width : 0);
    return {left, area.y, right - left, area.height};
}

void draw_widget(const Canvas& canvas, const Widget& widget, bool focused) {
    if (widget.draw) {
        widget.draw(canvas, focused);
        return;
    }
    if (focused && widget.enabled) {
        draw_highlight(canvas, widget.area);
    } else if (focused) {
        draw_highlight(canvas, widget.area, {Colour::steel_shadow, Colour::steel_dark, Colour::steel});
    }
    if (widget.value.empty()) {
        draw_button(canvas, widget, focused);
    } else {
        draw_row(canvas, widget, focused);
    }
}

} // namespace broadside::app
