#include "app/ui/toasts.hpp"

namespace broadside::app {
namespace {

constexpr std::size_t most_toasts = 3;
constexpr int first_toast_y = 44;
constexpr int toast_gap = 2;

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
    int y = first_toast_y;
    for (const Toast& toast : toasts_) {
        y = draw_note(canvas, {view::screen.centre().x, y}, toast.text, toast.accent) + toast_gap;
    }
}

} // namespace broadside::app
