#include "view/gfx/canvas.hpp"

#include <cstring>

namespace broadside::view {
namespace {

/// Calls `draw_row(from, to, first pixel, count)` for each row of `image` that falls on the canvas.
void for_visible_rows(const Canvas& canvas, const Image& image, Point corner, auto draw_row) {
    const Rect area = intersection(canvas.bounds(), image.bounds().moved(corner));
    if (area.empty()) {
        return;
    }
    for (int y = area.y; y < area.bottom(); ++y) {
        const Point first{area.x, y};
        draw_row(image.row(y - corner.y) + (area.x - corner.x), canvas.address(first), first, area.width);
    }
}

constexpr int pixels_a_word = sizeof(std::uint64_t);

/// Blits eight pixels at once. Of all the colours, only `clear` has its top bit set.
void blit_word(const Colour* from, Colour* to) {
    static_assert(colour_count <= 0x80 && static_cast<int>(Colour::clear) >= 0x80);
    std::uint64_t over = 0;
    std::uint64_t below = 0;
    std::memcpy(&over, from, sizeof over);
    std::memcpy(&below, to, sizeof below);
    const std::uint64_t holes = (over >> 7 & 0x0101010101010101) * 0xFF;
    below = (below & holes) | (over & ~holes);
    std::memcpy(to, &below, sizeof below);
}

} // namespace

Canvas Canvas::clipped(Rect area) const {
    Canvas result = *this;
    result.bounds_ = intersection(bounds_, area);
    return result;
}

Canvas Canvas::from(Point origin) const {
    Canvas result = *this;
    result.origin_ = origin_ + origin;
    result.bounds_ = bounds_.moved(-origin);
    return result;
}

void Canvas::fill(Rect area, Paint paint) const {
    area = intersection(area, bounds_);
    for (int y = area.y; y < area.bottom(); ++y) {
        // The HUD is full of upright lines, for which a row's set-up would cost more than its one pixel.
        area.width == 1 ? plot({area.x, y}, paint) : fill_row(y, area.x, area.right(), paint);
    }
}

void Canvas::dither_row(Colour* row, Point first, int count, Paint paint) {
    constexpr int period = 4;
    for (int phase = 0; phase < period; ++phase) {
        if (dithered({first.x + phase, first.y}, paint.density)) {
            for (int x = phase; x < count; x += period) {
                row[x] = paint.shade != nullptr ? (*paint.shade)(row[x]) : paint.colour;
            }
        }
    }
}

void Canvas::copy(const Image& image, Point corner) const {
    for_visible_rows(*this, image, corner,
                     [](const Colour* from, Colour* to, Point, int count) { std::copy_n(from, count, to); });
}

void Canvas::blit(const Image& image, Point corner) const {
    for_visible_rows(*this, image, corner, [](const Colour* from, Colour* to, Point, int count) {
        if (count < pixels_a_word) {
            std::transform(from, from + count, to, to,
                           [](Colour over, Colour below) { return over == Colour::clear ? below : over; });
            return;
        }
        for (int x = 0; x < count - pixels_a_word; x += pixels_a_word) {
            blit_word(from + x, to + x);
        }
        // The last word may overlap the one before it, which does no harm.
        blit_word(from + count - pixels_a_word, to + count - pixels_a_word);
    });
}

void Canvas::blit(const Image& image, Point corner, const Shade& swap) const {
    for_visible_rows(*this, image, corner, [&swap](const Colour* from, Colour* to, Point, int count) {
        for (int x = 0; x < count; ++x) {
            if (from[x] != Colour::clear) {
                to[x] = swap(from[x]);
            }
        }
    });
}

void Canvas::stamp(const Image& image, Point corner, Paint paint) const {
    if (paint.shade == nullptr && paint.density >= solid) {
        for_visible_rows(
            *this, image, corner, [colour = paint.colour](const Colour* from, Colour* to, Point, int count) {
                std::transform(from, from + count, to, to,
                               [&](Colour over, Colour below) { return over == Colour::clear ? below : colour; });
            });
        return;
    }
    for_visible_rows(*this, image, corner, [paint](const Colour* from, Colour* to, Point first, int count) {
        for (int x = 0; x < count; ++x) {
            if (from[x] != Colour::clear) {
                to[x] = paint.over(to[x], {first.x + x, first.y});
            }
        }
    });
}

} // namespace broadside::view
