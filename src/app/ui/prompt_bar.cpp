#include "app/ui/prompt_bar.hpp"

namespace broadside::app {
namespace {

constexpr int prompt_gap = 10;
constexpr int gap_after_caps = 2;
constexpr int pennant_room = 22;
constexpr view::TextStyle prompt_style = small_text(Colour::white);

int width_of(const Prompt& prompt) {
    return key_caps_width(prompt.caps) + gap_after_caps + text_width(prompt.words, prompt_style) + prompt_gap;
}

} // namespace

PromptBar::PromptBar(Rect room, std::span<const Prompt> prompts, wire::ShipId ship) : ship_(ship) {
    int width = margin();
    for (const Prompt& prompt : prompts) {
        if (width + width_of(prompt) <= room.width) {
            width += width_of(prompt);
            prompts_.push_back(prompt);
            area_ = {room.centre().x - width / 2, room.y, width, room.height};
        }
    }
}

void PromptBar::draw(const Canvas& canvas) const {
    if (prompts_.empty()) {
        return;
    }
    const int middle = area_.centre().y;
    draw_panel(canvas, area_, view::tones_of(ship_).mid);
    if (ship_ != wire::ShipId::none) {
        view::draw_pennant(canvas, {area_.x + pennant_room / 2, middle}, ship_);
        canvas.fill({area_.x + pennant_room - 1, area_.y + 2, 1, area_.height - 4}, Colour::steel_dark);
    }
    int x = area_.x + margin() + prompt_gap / 2;
    for (const Prompt& prompt : prompts_) {
        draw_key_caps(canvas, {x, middle - key_cap_height / 2}, prompt.caps);
        draw_text(canvas, {x + key_caps_width(prompt.caps) + gap_after_caps, middle - 2}, prompt.words, prompt_style);
        x += width_of(prompt);
    }
}

int PromptBar::margin() const {
    return ship_ == wire::ShipId::none ? 0 : pennant_room;
}

} // namespace broadside::app
