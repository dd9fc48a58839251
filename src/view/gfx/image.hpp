#pragma once

#include "view/gfx/palette.hpp"
#include "view/gfx/rect.hpp"

#include <span>
#include <vector>

namespace broadside::view {

/// A picture of one byte a pixel, row after row with no padding.
class Image {
public:
    Image() = default;
    Image(int width, int height, Colour colour = Colour::clear)
        : width_(width), height_(height), pixels_(static_cast<std::size_t>(width * height), colour) {}

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] Rect bounds() const { return {0, 0, width_, height_}; }
    [[nodiscard]] std::span<const Colour> pixels() const { return pixels_; }

    [[nodiscard]] Colour* row(int y) { return pixels_.data() + y * width_; }
    [[nodiscard]] const Colour* row(int y) const { return pixels_.data() + y * width_; }

    /// Clear outside the picture.
    [[nodiscard]] Colour at(Point p) const { return bounds().contains(p) ? row(p.y)[p.x] : Colour::clear; }
    [[nodiscard]] bool covers(Point p) const { return at(p) != Colour::clear; }

    friend bool operator==(const Image&, const Image&) = default;

private:
    int width_ = 0;
    int height_ = 0;
    std::vector<Colour> pixels_;
};

enum class Corners { cut, square };

/// `image` with a line round it, and so one pixel larger on every side.
Image outlined(const Image& image, Colour line = Colour::ink, Corners corners = Corners::cut);

Image recoloured(const Image& image, const Shade& shade);

/// Left and right exchanged.
Image mirrored(const Image& image);

/// Each pixel made into a square of `factor` by `factor`.
Image enlarged(const Image& image, int factor);

Image cropped(const Image& image, Rect area);

} // namespace broadside::view
