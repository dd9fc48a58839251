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

using Word = std::uint64_t;
constexpr Word each_pixel = 0x0101010101010101;

template <class Chunk>
Word chunk_at(const Colour* pixels) {
    Chunk chunk = 0;
    std::memcpy(&chunk, pixels, sizeof chunk);
    return chunk;
}

/// Gives the pixels of `to` that `from` covers the values that `paint` makes of `from`'s, a whole `Chunk` at once.
template <class Chunk>
void blit_chunks(const Colour* from, Colour* to, int count, auto paint) {
    static_assert(colour_count <= 0x80 && static_cast<int>(Colour::clear) >= 0x80, "only clear has its top bit set");
    const auto merged = [&](int x) {
        const Word over = chunk_at<Chunk>(from + x);
        const Word holes = (over >> 7 & each_pixel) * 0xFF;
        return static_cast<Chunk>((chunk_at<Chunk>(to + x) & holes) | (paint(over) & ~holes));
    };
    // The last chunk may overlap the one before it. It is read first, as reading across a fresh write is slow.
    const int last = count - int{sizeof(Chunk)};
    const Chunk ending = merged(last);
    for (int x = 0; x < last; x += int{sizeof(Chunk)}) {
        const Chunk chunk = merged(x);
        std::memcpy(to + x, &chunk, sizeof chunk);
    }
    std::memcpy(to + last, &ending, sizeof ending);
}

void blit_image(const Canvas& canvas, const Image& image, Point corner, auto paint) {
    for_visible_rows(canvas, image, corner, [paint](const Colour* from, Colour* to, Point, int count) {
        if (count >= int{sizeof(Word)}) {
            blit_chunks<Word>(from, to, count, paint);
        } else if (count >= int{sizeof(std::uint32_t)}) {
            blit_chunks<std::uint32_t>(from, to, count, paint);
        } else {
            blit_chunks<std::uint8_t>(from, to, count, paint);
        }
    });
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
    if (area.empty()) {
        return;
    }
    // A copy, which the compiler can see that no pixel is part of, and so keeps in registers.
    const Canvas canvas = *this;
    for (int y = area.y; y < area.bottom(); ++y) {
        Colour* const row = canvas.address({area.x, y});
        // The HUD is full of upright lines, for which a run's set-up would cost more than its one pixel.
        if (area.width == 1) {
            *row = paint.over(*row, {area.x, y});
        } else {
            paint_run(row, {area.x, y}, area.width, paint);
        }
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
    blit_image(*this, image, corner, [](Word over) { return over; });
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
        blit_image(*this, image, corner, [flat = static_cast<Word>(paint.colour) * each_pixel](Word) { return flat; });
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
