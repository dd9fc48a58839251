#include "view/scenery/border.hpp"

namespace broadside::view::scenery {
namespace {

constexpr int graduation = 16;
constexpr int graticule = 4 * graduation;

/// The first multiple of `step` that is not after `value`.
int multiple_before(int value, int step) {
    return value - (value % step + step) % step;
}

/// `canvas` holds none of the sea, so whole rectangles can be filled one over another.
void draw_margin(const Canvas& canvas, Rect sea) {
    using enum Colour;
    const Rect area = canvas.bounds();
    if (area.empty()) {
        return;
    }
    canvas.fill(ink);
    for (int x = multiple_before(area.x, graticule); x < area.right(); x += graticule) {
        canvas.fill({x, area.y, 1, area.height}, navy);
    }
    for (int y = multiple_before(area.y, graticule); y < area.bottom(); y += graticule) {
        canvas.fill({area.x, y, area.width, 1}, navy);
    }
    canvas.fill(sea.grown(9), stone_shadow);
    canvas.fill(sea.grown(8), timber);
    canvas.fill(sea.grown(6), earth);
    canvas.fill(sea.grown(5), ink);
    canvas.fill(sea.grown(4), sand_dry);
    const Canvas scale = canvas.clipped(sea.grown(4));
    for (int x = std::max(multiple_before(area.x, 2 * graduation), 0); x < area.right(); x += 2 * graduation) {
        scale.fill({x, sea.y - 4, std::min(graduation, sea.right() - x), sea.height + 8}, red_dark);
    }
    for (int y = std::max(multiple_before(area.y, 2 * graduation), 0); y < area.bottom(); y += 2 * graduation) {
        scale.fill({sea.x - 4, y, sea.width + 8, std::min(graduation, sea.bottom() - y)}, red_dark);
    }
    canvas.fill(sea.grown(1), ink);
}

} // namespace

void draw_border(const Canvas& canvas, Rect sea) {
    const Rect all = canvas.bounds();
    for (const Rect side : {Rect{all.x, all.y, all.width, sea.y - all.y},
                            Rect{all.x, sea.bottom(), all.width, all.bottom() - sea.bottom()},
                            Rect{all.x, sea.y, sea.x - all.x, sea.height},
                            Rect{sea.right(), sea.y, all.right() - sea.right(), sea.height}}) {
        draw_margin(canvas.clipped(side), sea);
    }
}

} // namespace broadside::view::scenery
