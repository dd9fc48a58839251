#include "app/ui/drawing.hpp"

#include "view/gfx/sprite_sheet.hpp"

namespace broadside::app {
namespace {

constexpr int slash_width = 6;

int anchor_in(Rect area, Align align) {
    if (align == Align::centre) {
        return area.centre().x;
    }
    return align == Align::left ? area.x : area.right();
}

} // namespace

const view::Image& icon(std::string_view name) {
    static const auto sheet = view::SpriteSheet::load("ui/icons.txt");
    return sheet[name];
}

void draw_text_in(const Canvas& canvas, Rect area, std::string_view text, const view::TextStyle& style) {
    const Point at{anchor_in(area, style.align), area.y + (area.height - text_height(style)) / 2};
    draw_text(canvas, at, fitted(text, area.width, style), style);
}

int draw_paragraph(const Canvas& canvas, Rect area, std::string_view text, const view::TextStyle& style) {
    int y = area.y;
    for (const std::string& line : wrapped(text, area.width, style)) {
        draw_text(canvas, {anchor_in(area, style.align), y}, line, style);
        y += line_pitch(style);
    }
    return y;
}

int paragraph_height(std::string_view text, int width, const view::TextStyle& style) {
    const auto lines = static_cast<int>(wrapped(text, width, style).size());
    return (lines - 1) * line_pitch(style) + text_height(style);
}

void draw_plate(const Canvas& canvas, Rect area, Colour accent) {
    constexpr int drop = 4;
    canvas.fill({area.right(), area.y + drop, drop, area.height - drop}, view::darker);
    canvas.fill({area.x + drop, area.bottom(), area.width, drop}, view::darker);
    draw_panel(canvas, area, accent);
}

void draw_column(const Canvas& canvas, Rect plate, int rows) {
    draw_plate(canvas, plate);
    for (int place = 1; place < rows; ++place) {
        const Rect row = column_row(plate, place);
        canvas.fill({row.x + 7, row.y - 2, row.width - 14, 1}, Colour::steel_shadow);
    }
}

void draw_highlight(const Canvas& canvas, Rect area, view::Tones tones) {
    canvas.fill(area, tones.mid);
    canvas.fill({area.x, area.y, area.width, 1}, tones.light);
    canvas.fill({area.x, area.bottom() - 1, area.width, 1}, tones.dark);
}

void draw_heading(const Canvas& canvas, Point at, std::string_view text, view::Tones tones) {
    constexpr int depth = 2;
    constexpr int ribbon_height = 23;
    view::TextStyle style = large_text(Colour::red_dark);
    style.outline = Colour::ink;
    style.spacing = 2;
    // A ribbon with swallowtail ends keeps the words clear of whatever sea is behind them.
    const int half = text_width(text, style) / 2 + 26;
    for (int row = 0; row < ribbon_height; ++row) {
        const int reach = half - std::min(row, ribbon_height - 1 - row);
        const bool edge = row == 0 || row == ribbon_height - 1;
        const Rect line{at.x - reach, at.y - 4 + row, 2 * reach, 1};
        canvas.fill(line, Colour::ink);
        const Colour cloth = row == 1 ? tones.mid : Colour::navy;
        canvas.fill({line.x + 2, line.y, edge ? 0 : line.width - 4, 1}, cloth);
    }
    draw_text(canvas, at + Point{1, depth}, text, style);
    style.colour = Colour::white;
    draw_text(canvas, at, text, style);

    style.outline = Colour::clear;
    const std::array<std::pair<int, Colour>, 4> bands{
        {{3, Colour::steel_shine}, {6, Colour::steel_light}, {8, tones.light}, {9, tones.mid}}};
    for (const auto& [top, colour] : bands) {
        style.colour = colour;
        draw_text(canvas.clipped({0, at.y + top, view::screen.width, text_height(style)}), at, text, style);
    }
}

void draw_tag(const Canvas& canvas, Point at, std::string_view text, Colour colour) {
    const view::TextStyle style{.colour = colour, .align = Align::centre, .spacing = 2};
    const int width = text_width(text, style) + 18;
    const Rect area{at.x - width / 2, at.y, width, 13};
    draw_panel(canvas, area, Colour::steel_shadow);
    draw_text_in(canvas, area, text, style);
}

int draw_note(const Canvas& canvas, Point at, std::string_view text, Colour accent) {
    constexpr int widest = 400;
    constexpr int margin = 6;
    const auto style = small_text(Colour::white, Align::centre);
    const int width = std::min(widest, text_width(text, style));
    const Rect words{at.x - width / 2, at.y + margin, width, paragraph_height(text, width, style)};
    draw_panel(canvas, words.grown(margin), accent);
    draw_paragraph(canvas, words, text, style);
    return words.bottom() + margin;
}

int key_cap_width(std::string_view label) {
    return std::max(key_cap_height, text_width(label, small_text(Colour::ink)) + 8);
}

int draw_key_cap(const Canvas& canvas, Point corner, std::string_view label) {
    const Rect area{corner.x, corner.y, key_cap_width(label), key_cap_height};
    fill_rounded(canvas, area, Colour::ink);
    canvas.fill(area.grown(-1), Colour::steel_shine);
    canvas.fill({area.x + 1, area.bottom() - 2, area.width - 2, 1}, Colour::steel);
    draw_text(canvas, {area.centre().x, area.y + 3}, label, small_text(Colour::ink, Align::centre));
    return area.width;
}

int key_caps_width(std::span<const std::string> labels) {
    int width = 0;
    for (const std::string& label : labels) {
        width += label.empty() ? slash_width : key_cap_width(label) + 1;
    }
    return width;
}

void draw_key_caps(const Canvas& canvas, Point corner, std::span<const std::string> labels) {
    for (const std::string& label : labels) {
        if (label.empty()) {
            draw_text(canvas, corner + Point{1, 3}, "/", small_text(Colour::steel));
        } else {
            draw_key_cap(canvas, corner, label);
        }
        corner.x += key_caps_width({&label, 1});
    }
}

std::string clock_text(wire::Tick ticks) {
    const int seconds = ticks / wire::ticks_per_second;
    return std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") + std::to_string(seconds % 60);
}

} // namespace broadside::app
