#include "view/gfx/shapes.hpp"

#include "core/fixed_list.hpp"

namespace broadside::view {
namespace {

constexpr std::size_t max_row_crossings = 32;

/// The rows of an ellipse.
class Chords {
public:
    explicit Chords(Spot radii) : width_(radii.x), per_height_(1 / radii.y) {}

    /// Half the width, `rise` above the middle.
    [[nodiscard]] float half(float rise) const {
        const float share = rise * per_height_;
        return width_ * std::sqrt(std::max(0.0F, 1 - share * share));
    }

private:
    float width_;
    float per_height_;
};

} // namespace

void draw_line(Canvas canvas, Point from, Point to, Paint paint) {
    walk_line(from, to, [&](Point at) { canvas.plot(at, paint); });
}

void draw_line_edge(const Canvas& canvas, Point from, Point to, Paint paint) {
    for (const Point side : four_sides) {
        draw_line(canvas, from + side, to + side, paint);
    }
}

void draw_box(const Canvas& canvas, Rect area, Paint paint) {
    canvas.fill({area.x, area.y, area.width, 1}, paint);
    canvas.fill({area.x, area.bottom() - 1, area.width, 1}, paint);
    canvas.fill({area.x, area.y + 1, 1, area.height - 2}, paint);
    canvas.fill({area.right() - 1, area.y + 1, 1, area.height - 2}, paint);
}

void draw_corners(const Canvas& canvas, Rect area, int arm, Paint paint, int margin) {
    for (const bool east : {false, true}) {
        for (const bool south : {false, true}) {
            const Point corner{east ? area.right() - 1 : area.x, south ? area.bottom() - 1 : area.y};
            canvas.fill(Rect{east ? area.right() - arm : area.x, corner.y, arm, 1}.grown(margin), paint);
            canvas.fill(Rect{corner.x, south ? area.bottom() - arm : area.y, 1, arm}.grown(margin), paint);
        }
    }
}

void fill_ellipse(Canvas canvas, Spot centre, Spot radii, Paint paint) {
    if (!canvas.bounds().grown(rounded_up(std::max(radii.x, radii.y)) + 1).contains(nearest(centre))) {
        return;
    }
    // Counted back from a column east of it all, rounding up is a plain cast, which is much quicker.
    const int east = rounded_up(centre.x + radii.x) + 1;
    const float to_east = static_cast<float>(east) - centre.x;
    const Chords chords(radii);
    const int end = std::min(rounded_up(centre.y + radii.y), canvas.bounds().bottom());
    for (int y = std::max(rounded_up(centre.y - radii.y), canvas.bounds().y); y < end; ++y) {
        const float reach = chords.half(static_cast<float>(y) - centre.y);
        canvas.fill_row(y, east - static_cast<int>(to_east + reach), east - static_cast<int>(to_east - reach), paint);
    }
}

void draw_ring(Canvas canvas, Spot centre, Spot radii, Paint paint) {
    const Chords chords(radii);
    const int end = std::min(rounded_up(centre.y + radii.y), canvas.bounds().bottom());
    for (int y = std::max(rounded_up(centre.y - radii.y), canvas.bounds().y); y < end; ++y) {
        const float rise = std::abs(static_cast<float>(y) - centre.y);
        const float outer = chords.half(rise);
        const float inner = std::max(0.0F, std::min(outer - 1, chords.half(rise + 1)));
        canvas.fill_row(y, rounded_up(centre.x - outer), rounded_up(centre.x - inner), paint);
        canvas.fill_row(y, rounded_up(centre.x + inner), rounded_up(centre.x + outer), paint);
    }
}

void fill_polygon(Canvas canvas, std::span<const Spot> corners, Paint paint) {
    if (corners.empty()) {
        return;
    }
    const auto [top, bottom] =
        std::minmax_element(corners.begin(), corners.end(), [](Spot a, Spot b) { return a.y < b.y; });
    FixedList<int, max_row_crossings> crossings;
    const int end = std::min(rounded_up(bottom->y), canvas.bounds().bottom());
    for (int y = std::max(rounded_up(top->y), canvas.bounds().y); y < end; ++y) {
        const auto level = static_cast<float>(y);
        crossings.clear();
        Spot from = corners.back();
        for (const Spot to : corners) {
            if ((from.y <= level) != (to.y <= level)) {
                crossings.push_back(rounded_up(mix(from.x, to.x, (level - from.y) / (to.y - from.y))));
            }
            from = to;
        }
        if (crossings.size() == 2) {
            canvas.fill_row(y, std::min(crossings[0], crossings[1]), std::max(crossings[0], crossings[1]), paint);
            continue;
        }
        std::sort(crossings.begin(), crossings.end());
        for (std::size_t index = 1; index < crossings.size(); index += 2) {
            canvas.fill_row(y, crossings[index - 1], crossings[index], paint);
        }
    }
}

void draw_ball(const Canvas& canvas, Spot centre, float radius, Tones tones, int density) {
    fill_disc(canvas, centre, radius, {tones.dark, density});
    fill_disc(canvas, centre - Spot{0.14F, 0.2F} * radius, radius * 0.78F, {tones.mid, density});
    fill_disc(canvas, centre - Spot{0.3F, 0.38F} * radius, radius * 0.44F, {tones.light, density});
}

} // namespace broadside::view
