#include "view/gfx/shapes.hpp"

#include "core/fixed_list.hpp"

namespace broadside::view {
namespace {

constexpr std::size_t max_row_crossings = 32;

int rounded_up(float value) {
    return static_cast<int>(std::ceil(value));
}

void fill_between(const Canvas& canvas, int y, float left, float right, Paint paint) {
    const int first = rounded_up(left);
    canvas.fill({first, y, rounded_up(right) - first, 1}, paint);
}

} // namespace

void draw_line(const Canvas& canvas, Point from, Point to, Paint paint) {
    const int steps = std::max({std::abs(to.x - from.x), std::abs(to.y - from.y)});
    const Spot stride = spot_of(to - from) * (1 / static_cast<float>(std::max(steps, 1)));
    for (int step = 0; step <= steps; ++step) {
        canvas.plot(from + nearest(stride * static_cast<float>(step)), paint);
    }
}

void draw_box(const Canvas& canvas, Rect area, Paint paint) {
    canvas.fill({area.x, area.y, area.width, 1}, paint);
    canvas.fill({area.x, area.bottom() - 1, area.width, 1}, paint);
    canvas.fill({area.x, area.y + 1, 1, area.height - 2}, paint);
    canvas.fill({area.right() - 1, area.y + 1, 1, area.height - 2}, paint);
}

void fill_ellipse(const Canvas& canvas, Spot centre, Spot radii, Paint paint) {
    const int end = std::min(rounded_up(centre.y + radii.y), canvas.bounds().bottom());
    for (int y = std::max(rounded_up(centre.y - radii.y), canvas.bounds().y); y < end; ++y) {
        const float rise = (static_cast<float>(y) - centre.y) / radii.y;
        const float reach = radii.x * std::sqrt(std::max(0.0F, 1 - rise * rise));
        fill_between(canvas, y, centre.x - reach, centre.x + reach, paint);
    }
}

void fill_polygon(const Canvas& canvas, std::span<const Spot> corners, Paint paint) {
    if (corners.empty()) {
        return;
    }
    const auto [top, bottom] =
        std::minmax_element(corners.begin(), corners.end(), [](Spot a, Spot b) { return a.y < b.y; });
    const int end = std::min(rounded_up(bottom->y), canvas.bounds().bottom());
    for (int y = std::max(rounded_up(top->y), canvas.bounds().y); y < end; ++y) {
        const auto level = static_cast<float>(y);
        FixedList<float, max_row_crossings> crossings;
        Spot from = corners.back();
        for (const Spot to : corners) {
            if ((from.y <= level) != (to.y <= level)) {
                crossings.push_back(mix(from.x, to.x, (level - from.y) / (to.y - from.y)));
            }
            from = to;
        }
        std::sort(crossings.begin(), crossings.end());
        for (std::size_t index = 1; index < crossings.size(); index += 2) {
            fill_between(canvas, y, crossings[index - 1], crossings[index], paint);
        }
    }
}

void draw_ball(const Canvas& canvas, Spot centre, float radius, Tones tones, int density) {
    fill_disc(canvas, centre, radius, {tones.dark, density});
    fill_disc(canvas, centre - Spot{0.14F, 0.2F} * radius, radius * 0.78F, {tones.mid, density});
    fill_disc(canvas, centre - Spot{0.3F, 0.38F} * radius, radius * 0.44F, {tones.light, density});
}

} // namespace broadside::view
