#include "app/screens/text_entry_screen.hpp"

#include "app/settings/name.hpp"

namespace broadside::app {
namespace {

constexpr int keys_per_row = 10;
constexpr Point key_pitch{24, 19};
constexpr Point entry_margin{8, 36};

// Places among the widgets.
constexpr std::size_t ok_button = 0;
constexpr std::size_t first_key = 2;

} // namespace

TextEntryScreen::TextEntryScreen(Context& shared, TextRequest request)
    : MenuScreen(shared), request_(std::move(request)) {
    // A pad starts among the keys, and a keyboard on OK, so that Enter finishes.
    focus = is_pad(context.devices.last_used()) ? first_key : ok_button;
}

void TextEntryScreen::press(const input::MenuPress& press) {
    take_typing();
    const bool pad = is_pad(press.device);
    if (press.action == (pad ? input::MenuAction::extra : input::MenuAction::back)) {
        erase();
    } else if (press.action == input::MenuAction::start) {
        accept(request_.text);
    } else {
        MenuScreen::press(press);
    }
}

void TextEntryScreen::tick() {
    take_typing();
}

void TextEntryScreen::take_typing() {
    if (const std::string typed = context.devices.take_text(); !typed.empty()) {
        append(typed);
        focus = ok_button;
    }
}

Widgets TextEntryScreen::widgets() {
    const Rect area = plate();
    const Rect half{area.x + entry_margin.x, area.bottom() - 24, key_pitch.x * keys_per_row / 2, 17};
    Widgets all{button(half.moved({half.width, 0}), "OK", [this] { accept(request_.text); }),
                button(half, "Delete", [this] { erase(); })};
    int place = 0;
    for (const char key : request_.keys) {
        const Rect cell{place % keys_per_row * key_pitch.x, place / keys_per_row * key_pitch.y, key_pitch.x, 17};
        all.push_back(button(cell.moved(area.corner() + entry_margin), std::string(1, key == ' ' ? '_' : key),
                             [this, key] { append({&key, 1}); }));
        ++place;
    }
    return all;
}

void TextEntryScreen::draw_page(const Canvas& canvas) {
    const Rect area = plate();
    canvas.fill(view::darker);
    draw_heading(canvas, {area.centre().x, area.y - 28}, request_.title);
    draw_plate(canvas, area);

    const Rect field{area.x + entry_margin.x, area.y + 9, area.width - 2 * entry_margin.x, 19};
    canvas.fill(field, Colour::ink);
    const auto style = bold_text(Colour::white, Align::right);
    const int end = field.x + std::min(text_width(request_.text, style) + 5, field.width - 10);
    draw_text(canvas.clipped(field), {end, field.y + 6}, request_.text, style);
    if (context.age % 40 < 24) {
        canvas.fill({end + 2, field.y + 5, 2, 9}, Colour::gold);
    }
}

Hints TextEntryScreen::hints() const {
    using enum input::MenuAction;
    if (is_pad(context.devices.last_used())) {
        return {hint(confirm, "Type"), hint(extra, "Delete"), hint(start, "OK"), hint(escape, "Cancel")};
    }
    return {hint(confirm, "OK"), hint(escape, "Cancel")};
}

Rect TextEntryScreen::plate() const {
    const int rows = (static_cast<int>(request_.keys.size()) + keys_per_row - 1) / keys_per_row;
    const int width = keys_per_row * key_pitch.x + 2 * entry_margin.x;
    const int height = entry_margin.y + rows * key_pitch.y + 28;
    return {(view::screen.width - width) / 2, (view::screen.height - height) / 2, width, height};
}

void TextEntryScreen::append(std::string_view text) {
    request_.text += text;
    while (request_.text.size() > request_.max_bytes) {
        drop_last_character(request_.text);
    }
    text_changed();
}

void TextEntryScreen::erase() {
    drop_last_character(request_.text);
    text_changed();
}

} // namespace broadside::app
