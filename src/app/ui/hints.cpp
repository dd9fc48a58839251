#include "app/ui/hints.hpp"

namespace broadside::app {
namespace {

constexpr int hint_gap = 10;
constexpr view::TextStyle hint_style = small_text(Colour::steel_shine);

std::vector<Rect> lay_out_hints(std::span<const Hint> hints) {
    std::vector<Rect> areas(hints.size());
    int right = hint_bar.right();
    for (std::size_t index = hints.size(); index-- > 0;) {
        const int width = key_cap_width(hints[index].key) + 3 + text_width(hints[index].text, hint_style);
        right -= width + hint_gap;
        areas[index] = {right, hint_bar.y, width, hint_bar.height};
    }
    return areas;
}

} // namespace

void draw_hint_bar(const Canvas& canvas, std::span<const Hint> hints, std::string_view help) {
    canvas.fill(hint_bar, Colour::navy);
    canvas.fill({hint_bar.x, hint_bar.y - 1, hint_bar.width, 1}, Colour::ink);
    canvas.fill({hint_bar.x, hint_bar.y, hint_bar.width, 1}, Colour::steel_shadow);

    const std::vector<Rect> areas = lay_out_hints(hints);
    for (std::size_t index = 0; index < hints.size(); ++index) {
        const Point corner = areas[index].corner() + Point{0, 3};
        const int width = draw_key_cap(canvas, corner, hints[index].key);
        draw_text(canvas, corner + Point{width + 3, 3}, hints[index].text, hint_style);
    }
    const int room = (areas.empty() ? hint_bar.right() : areas.front().x) - 2 * hint_gap;
    draw_text_in(canvas, {hint_gap, hint_bar.y + 1, room, hint_bar.height}, help, small_text(Colour::sand_dry));
}

std::optional<input::MenuAction> hint_at(std::span<const Hint> hints, Point point) {
    const std::vector<Rect> areas = lay_out_hints(hints);
    for (std::size_t index = 0; index < hints.size(); ++index) {
        if (areas[index].contains(point)) {
            return hints[index].action;
        }
    }
    return std::nullopt;
}

} // namespace broadside::app
