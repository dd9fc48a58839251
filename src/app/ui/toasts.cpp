#include "app/ui/toasts.hpp"

namespace broadside::app {
namespace {

constexpr std::size_t most_toasts = 3;
constexpr int below_the_hud = 44;
constexpr int toast_gap = 2;
constexpr int band_height = 28;
constexpr int band_margin = 5;

} // namespace

void Toasts::tell(std::string text) {
    add({std::move(text), false, wire::seconds(4)});
}

void Toasts::warn(std::string text) {
    add({std::move(text), true, wire::seconds(8)});
}

void Toasts::forget_news() {
    std::erase_if(toasts_, [](const Toast& toast) { return !toast.warning; });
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

void Toasts::draw_over_battle(const Canvas& canvas) const {
    int y = below_the_hud;
    for (const Toast& toast : toasts_) {
        y = draw_note(canvas, {view::screen.centre().x, y}, toast.text, toast.accent()) + toast_gap;
    }
}

void Toasts::draw_over_menu(const Canvas& canvas) const {
    const int width = view::screen.grown(-band_margin).width;
    int y = 0;
    for (const Toast& toast : toasts_) {
        const auto bold = bold_text(Colour::white, Align::centre);
        const auto style = text_width(toast.text, bold) <= width ? bold : small_text(Colour::white, Align::centre);
        const int height = paragraph_height(toast.text, width, style);
        const Rect band{0, y, view::screen.width, std::max(band_height, height + 2 * band_margin)};
        draw_panel(canvas, band, toast.accent());
        draw_paragraph(canvas, {band_margin, band.centre().y - height / 2, width, height}, toast.text, style);
        y = band.bottom();
    }
}

} // namespace broadside::app
