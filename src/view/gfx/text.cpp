#include "view/gfx/text.hpp"

#include "view/gfx/glyphs.hpp"

namespace broadside::view {
namespace {

int advance_of(const Glyph& glyph, const TextStyle& style) {
    return (glyph.shape.width() + style.spacing) * style.scale;
}

/// Draws each run of a glyph's pixels as a rectangle, enlarged by `scale` and then grown by `margin`.
void draw_enlarged(const Canvas& canvas, Point corner, const Image& shape, Colour colour, int scale, int margin) {
    for (int y = 0; y < shape.height(); ++y) {
        for (int x = 0; x < shape.width(); ++x) {
            const int first = x;
            while (shape.covers({x, y})) {
                ++x;
            }
            if (x > first) {
                canvas.fill(Rect{first * scale, y * scale, (x - first) * scale, scale}.moved(corner).grown(margin),
                            colour);
            }
        }
    }
}

/// Draws the text, or with `halo` the text and its outline, in one colour.
void draw_glyphs(const Canvas& canvas, Point at, std::string_view text, const TextStyle& style, bool halo) {
    const Colour colour = halo ? style.outline : style.colour;
    const int margin = halo ? (style.scale + 1) / 2 : 0;
    while (colour != Colour::clear && !text.empty() && at.x <= canvas.bounds().right()) {
        const Glyph& glyph = take_glyph(text, style.font);
        const Point corner{at.x, at.y + glyph.top * style.scale};
        at.x += advance_of(glyph, style);
        if (style.scale == 1) {
            canvas.stamp(halo ? glyph.halo : glyph.shape, corner - Point{margin, margin}, colour);
        } else {
            draw_enlarged(canvas, corner, glyph.shape, colour, style.scale, margin);
        }
    }
}

/// How many bytes of `text` fit in `width`, in whole characters.
std::size_t bytes_that_fit(std::string_view text, int width, const TextStyle& style) {
    int used = -style.spacing * style.scale;
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t before = text.size() - rest.size();
        used += advance_of(take_glyph(rest, style.font), style);
        if (used > width) {
            return before;
        }
    }
    return text.size();
}

} // namespace

int text_width(std::string_view text, const TextStyle& style) {
    int width = text.empty() ? 0 : -style.spacing * style.scale;
    while (!text.empty()) {
        width += advance_of(take_glyph(text, style.font), style);
    }
    return width;
}

int draw_text(const Canvas& canvas, Point at, std::string_view text, const TextStyle& style) {
    const int width = text_width(text, style);
    if (style.align != Align::left) {
        at.x -= style.align == Align::centre ? width / 2 : width;
    }
    draw_glyphs(canvas, at, text, style, true);
    draw_glyphs(canvas, at, text, style, false);
    return width;
}

std::string fitted(std::string_view text, int width, const TextStyle& style) {
    if (bytes_that_fit(text, width, style) == text.size()) {
        return std::string(text);
    }
    constexpr std::string_view ellipsis = "…";
    const int room = width - text_width(ellipsis, style) - style.spacing * style.scale;
    return std::string(text.substr(0, bytes_that_fit(text, room, style))).append(ellipsis);
}

std::vector<std::string> wrapped(std::string_view text, int width, const TextStyle& style) {
    std::vector<std::string> lines;
    while (!text.empty()) {
        std::string_view after_first = text;
        take_glyph(after_first, style.font);
        std::size_t end = std::max(bytes_that_fit(text, width, style), text.size() - after_first.size());
        std::size_t gap = text.substr(0, end + 1).find('\n');
        if (gap == std::string_view::npos && end < text.size()) {
            gap = text.rfind(' ', end);
        }
        end = std::min(end, gap);
        lines.emplace_back(text.substr(0, end));
        text.remove_prefix(end == gap ? end + 1 : end);
    }
    return lines;
}

} // namespace broadside::view
