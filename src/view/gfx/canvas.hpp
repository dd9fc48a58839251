#pragma once

#include "view/gfx/image.hpp"

namespace broadside::view {

/// A dither of this density covers every pixel, and one of 0 covers none.
inline constexpr int solid = 16;

/// Whether an ordered dither that covers `density` pixels in 16 covers this one.
constexpr bool dithered(Point p, int density) {
    constexpr std::array<std::uint8_t, 16> bayer{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
    return bayer[static_cast<std::size_t>(p.y & 3) * 4 + static_cast<std::size_t>(p.x & 3)] < density;
}

/// What a shape is drawn with: a colour, or a shade of whatever is there already.
struct Paint {
    constexpr Paint(Colour flat, int dither = solid) : colour(flat), density(dither) {}
    /// `swap` must outlive the paint.
    constexpr Paint(const Shade& swap, int dither = solid) : shade(&swap), density(dither) {}

    [[nodiscard]] constexpr Colour over(Colour below, Point p) const {
        if (density < solid && !dithered(p, density)) {
            return below;
        }
        return shade != nullptr ? (*shade)(below) : colour;
    }

    // In this order it is small enough to be passed in registers.
    const Shade* shade = nullptr;
    Colour colour{};
    int density = solid;
};

/// A clipped window on an image, with its own origin. Like a span it owns nothing and is cheap to copy.
/// Drawing outside it is always safe, and does nothing.
class Canvas {
public:
    Canvas(Image& image) : pixels_(image.row(0)), stride_(image.width()), bounds_(image.bounds()) {}

    /// What can be drawn on, in this canvas's coordinates.
    [[nodiscard]] Rect bounds() const { return bounds_; }
    [[nodiscard]] int width() const { return bounds_.width; }
    [[nodiscard]] int height() const { return bounds_.height; }

    /// The same coordinates, with drawing kept inside `area`.
    [[nodiscard]] Canvas clipped(Rect area) const;
    /// The same pixels, with the point `origin` now called (0, 0).
    [[nodiscard]] Canvas from(Point origin) const;
    /// Only `area`, with its corner called (0, 0).
    [[nodiscard]] Canvas part(Rect area) const { return clipped(area).from(area.corner()); }

    /// Unchecked: `p` must be inside `bounds()`. The rest of its row follows it in memory.
    [[nodiscard]] Colour* address(Point p) const { return pixels_ + ((p.y + origin_.y) * stride_ + p.x + origin_.x); }

    /// Clear outside the canvas.
    [[nodiscard]] Colour at(Point p) const { return bounds_.contains(p) ? *address(p) : Colour::clear; }

    void plot(Point p, Paint paint) const {
        if (bounds_.contains(p)) {
            Colour& pixel = *address(p);
            pixel = paint.over(pixel, p);
        }
    }

    /// Paints row `y` from column `first` up to, but not including, `end`.
    void fill_row(int y, int first, int end, Paint paint) const {
        first = std::max(first, bounds_.x);
        end = std::min(end, bounds_.right());
        if (first < end && y >= bounds_.y && y < bounds_.bottom()) {
            paint_run(address({first, y}), {first, y}, end - first, paint);
        }
    }

    void fill(Rect area, Paint paint) const;
    void fill(Paint paint) const { fill(bounds_, paint); }

    /// Copies every pixel, which is the fastest way to draw a picture with no holes.
    void copy(const Image& image, Point corner) const;
    /// Draws what is not clear.
    void blit(const Image& image, Point corner) const;
    /// Draws what is not clear, with its colours swapped.
    void blit(const Image& image, Point corner, const Shade& swap) const;
    /// Paints the image's silhouette: with `darker`, that is its shadow.
    void stamp(const Image& image, Point corner, Paint paint) const;

private:
    static void paint_run(Colour* row, Point first, int count, Paint paint) {
        if (paint.density < solid) {
            dither_row(row, first, count, paint);
        } else if (paint.shade != nullptr) {
            std::transform(row, row + count, row, [shade = paint.shade](Colour below) { return (*shade)(below); });
        } else if (count < 4) {
            // Most runs are short, and two or three stores that overlap are quicker than a call to fill them.
            row[0] = row[count / 2] = row[count - 1] = paint.colour;
        } else if (count <= 8) {
            std::fill_n(row, 4, paint.colour);
            std::fill_n(row + count - 4, 4, paint.colour);
        } else {
            std::fill_n(row, count, paint.colour);
        }
    }

    static void dither_row(Colour* row, Point first, int count, Paint paint);

    Colour* pixels_;
    int stride_;
    Point origin_;
    Rect bounds_;
};

/// Where the corner of `image` goes, to put its middle on `centre`.
inline Point centred(const Image& image, Point centre) {
    return centre - image.bounds().centre();
}

} // namespace broadside::view
