#include "view/scenery/painters.hpp"
#include "view/scenery/props.hpp"

namespace broadside::view::scenery {
namespace {

void add_silhouette(Mask& mask, const Image& image, Point corner) {
    const Rect area = intersection(image.bounds().moved(corner), {0, 0, work_side, work_side});
    for (int y = area.y; y < area.bottom(); ++y) {
        const Colour* row = image.row(y - corner.y);
        for (int x = area.x; x < area.right(); ++x) {
            mask[y] |= Mask::Row{row[x - corner.x] != Colour::clear} << x;
        }
    }
}

/// Shadows are gathered first, so that two that overlap are no darker than one.
void paint_shadows_and_foam(Easel& easel, const Props& props) {
    Mask shadows;
    Mask feet;
    for (const Prop& prop : props) {
        const Point corner = prop.corner() - easel.origin();
        if (prop.shadow != Point{}) {
            add_silhouette(shadows, *prop.image, corner + prop.shadow);
        }
        if (prop.awash) {
            Mask outline;
            add_silhouette(outline, *prop.image, corner);
            const int wet = std::min(prop.image->height() / 2, 8);
            feet = feet | (outline & Mask::of({0, corner.y + prop.image->height() - wet, work_side, wet}));
        }
    }
    easel.paint(shadows, cast_shadow);
    if (!feet.empty()) {
        easel.paint(feet.grown(), Colour::sea_foam);
        easel.shimmer(feet.grown(2) - feet.grown(), Colour::sea_foam, 44);
    }
}

bool is_behind_wall(const Easel& easel, const Prop& prop) {
    const Cell cell = cell_under(prop.foot - Point{0, 2});
    return !tower_tiles.contains(easel.tile(cell)) && wall_tiles.contains(easel.tile(cell + Cell{0, 1}));
}

/// By night the lamps of a tower that stands in the sea dance on the water below it.
void paint_reflection(Easel& easel, Point foot) {
    constexpr std::array half_widths{3, 4, 2, 3, 1};
    Random luck = luck_at(foot, Topic::lamps);
    for (int row = 0; const int half : half_widths) {
        const int start = luck.below(beats_per_cycle);
        const Colour colour = row < 2 ? Colour::gold : Colour::gold_dark;
        for (int x = -half; x <= half; ++x) {
            const Point pixel = foot + Point{x, 4 + 2 * row};
            if (is_water(easel.canvas().at(pixel))) {
                const float beats = 40 - 28 * static_cast<float>(std::abs(x)) / static_cast<float>(half);
                for (const int lead : {0, beats_per_cycle / 2}) {
                    easel.flicker(pixel, colour, {static_cast<float>(start + lead + 2 * x) - beats / 2, beats});
                }
            }
        }
        ++row;
    }
}

} // namespace

void paint_standing(Easel& easel, const Soundings& soundings) {
    const Props props = props_near(easel, soundings);
    if (!props.empty()) {
        paint_shadows_and_foam(easel, props);
    }
    for (const Prop& prop : props) {
        if (prop.lit) {
            paint_reflection(easel, prop.foot);
        }
    }
    const auto draw_those = [&](bool behind) {
        for (const Prop& prop : props) {
            if (is_behind_wall(easel, prop) == behind) {
                easel.canvas().blit(*prop.image, prop.corner());
            }
        }
    };
    draw_those(true);
    paint_walls(easel);
    draw_those(false);
}

} // namespace broadside::view::scenery
