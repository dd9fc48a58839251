#include "view/gfx/image.hpp"

#include "view/gfx/canvas.hpp"

namespace broadside::view {
namespace {

Image generated(int width, int height, auto colour_at) {
    Image image(width, height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            image.row(y)[x] = colour_at(Point{x, y});
        }
    }
    return image;
}

} // namespace

Image outlined(const Image& image, Colour line, Corners corners) {
    Image result(image.width() + 2, image.height() + 2);
    const Canvas canvas(result);
    for (int y = 0; y <= 2; ++y) {
        for (int x = 0; x <= 2; ++x) {
            if (corners == Corners::square || x == 1 || y == 1) {
                canvas.stamp(image, {x, y}, line);
            }
        }
    }
    canvas.blit(image, {1, 1});
    return result;
}

Image recoloured(const Image& image, const Shade& shade) {
    return generated(image.width(), image.height(), [&](Point p) { return shade(image.row(p.y)[p.x]); });
}

Image mirrored(const Image& image) {
    return generated(image.width(), image.height(), [&](Point p) { return image.row(p.y)[image.width() - 1 - p.x]; });
}

Image enlarged(const Image& image, int factor) {
    return generated(image.width() * factor, image.height() * factor,
                     [&](Point p) { return image.row(p.y / factor)[p.x / factor]; });
}

Image cropped(const Image& image, Rect area) {
    Image result(area.width, area.height);
    Canvas(result).copy(image, -area.corner());
    return result;
}

} // namespace broadside::view
