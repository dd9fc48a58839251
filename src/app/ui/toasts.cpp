#include "app/ui/toasts.hpp"

namespace broadside::app {
namespace {

constexpr std::size_t most_toasts = 3;
constexpr int first_toast_y = 44;
constexpr int widest_toast = 400;

} // namespace

void Toasts::tell(std::string text) {
    add({std::move(text), Colour::sea_lagoon, wire::seconds(4)});
}

void Toasts::warn(std::string text) {
    add({std::move(text), Colour::red, wire::seconds(8)});
}

void Toasts::add(Toast toast) {
    std::erase_if(toasts_, [&](const Toast& other) { return other.text == toast.text; });
    if (toasts_.size() == most_toasts) {
        toasts_.erase(toasts_.begin());
    }
    toasts_.push_back(std::move(toast));
}

void Toasts::tick() {
    for (Toast& toast : toasts_) {
        --toast.ticks_left;
    }
    std::erase_if(toasts_, [](const Toast& toast) { return toast.ticks_left <= 0; });
}

void Toasts::draw(const Canvas& canvas) const {
    const auto style = small_text(Colour::white, Align::centre);
    int y = first_toast_y;
    for (const Toast& toast : toasts_) {
        const int width = std::min(widest_toast, text_width(toast.text, style));
        const int lines = static_cast<int>(wrapped(toast.text, width, style).size());
        const Rect text{view::screen.centre().x - width / 2, y + 6, width, lines * line_pitch(style) - 4};
        draw_panel(canvas, text.grown(6), toast.accent);
        y = draw_paragraph(canvas, text, toast.text, style) + 4;
    }
}

} // namespace broadside::app
