#include "view/gfx/canvas.hpp"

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
        fill_row(y, area.x, area.right(), paint);
    }
}

void Canvas::copy(const Image& image, Point corner) const {
    for_visible_rows(*this, image, corner,
                     [](const Colour* from, Colour* to, Point, int count) { std::copy_n(from, count, to); });
}

void Canvas::blit(const Image& image, Point corner) const {
    for_visible_rows(*this, image, corner, [](const Colour* from, Colour* to, Point, int count) {
        // Storing every pixel, changed or not, lets the compiler use vector instructions.
        for (int x = 0; x < count; ++x) {
            const Colour below = to[x];
            to[x] = from[x] == Colour::clear ? below : from[x];
        }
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
    for_visible_rows(*this, image, corner, [paint](const Colour* from, Colour* to, Point first, int count) {
        for (int x = 0; x < count; ++x) {
            if (from[x] != Colour::clear) {
                to[x] = paint.over(to[x], {first.x + x, first.y});
            }
        }
    });
}

} // namespace broadside::view
