#include "view/scenery/painters.hpp"
#include "view/scenery/sprites.hpp"

namespace broadside::view::scenery {
namespace {

using enum Colour;
using sea::Tile;

/// Where each band of colour ends, in pixels from the shore.
constexpr float lagoon_reach = 6.5F;
constexpr float shallows_reach = 14.5F;
constexpr float shelf_reach = 27;
/// No noise carries a band further out than this.
constexpr float band_wander = 5;

std::int16_t least_within_square(const Field::Nodes& nodes) {
    std::int16_t least = nodes[Field::node_rings][Field::node_rings];
    for (const auto& column : std::span(nodes).subspan(Field::node_rings, work_side / pixels_per_cell)) {
        least =
            std::min(least, *std::min_element(column.begin() + Field::node_rings, column.end() - Field::node_rings));
    }
    return least;
}

/// A net of light on the sandy bottom, which comes and goes.
void paint_caustics(Easel& easel, const Mask& shallows) {
    if (!shallows.empty()) {
        easel.shimmer(shallows & (easel.grain(Grain::cobbles) < 0.1F), sea_lagoon, 52);
    }
}

/// Small crests that run in from the west and fade.
void paint_wave_marks(Easel& easel) {
    static constexpr Shade faint{{sea_deep, sea_open, sea_shelf, sea_shallows}};
    constexpr Point spacing{24, 12};
    const Point first{easel.origin().x / spacing.x - 1, easel.origin().y / spacing.y};
    for (const Cell box : sea::Box{{first.x, first.y}, work_side / spacing.x + 2, work_side / spacing.y + 1}) {
        Random luck = luck_at({box.x, box.y}, Topic::waves);
        const Point corner{box.x * spacing.x + luck.below(spacing.x - 4),
                           box.y * spacing.y + luck.below(spacing.y - 3)};
        const Image& mark = variant_of(Sprite::wave, luck.next());
        if (!overlap(mark.bounds().moved(corner), easel.canvas().bounds())) {
            continue;
        }
        const bool bright = luck.one_in(5);
        const int start = luck.below(beats_per_cycle);
        for (const Cell dot : sea::Box{{}, mark.width(), mark.height()}) {
            const Point pixel = corner + Point{dot.x, dot.y};
            if (mark.covers({dot.x, dot.y})) {
                easel.flicker(pixel, bright ? lighter : faint, {static_cast<float>(start + 3 * dot.x), 60});
            }
        }
    }
}

/// Rings that spread from where the water wells up.
void paint_spring(Easel& easel, Point centre) {
    constexpr int reach = 22;
    const Rect area = Rect{centre.x, centre.y, 1, 1}.grown(reach).moved(-easel.origin());
    if (!overlap(area, {0, 0, work_side, work_side})) {
        return;
    }
    const Texture wobble = easel.grain(Grain::coarse, 1.2F);
    const Texture gaps = easel.grain(Grain::fine);
    for (const float lead : {0.0F, beats_per_cycle / 2.0F}) {
        easel.flicker(Mask::of(area), lighter, [&](Point p) {
            const Spot away = spot_of(p - area.centre());
            const float out = (length({away.x, away.y * 1.25F}) + wobble[p]) / reach;
            return Spell{lead + out * beats_per_cycle, out < 1 && gaps[p] > 1.4F * out - 1.1F ? 14 - 9 * out : 0};
        });
    }
}

} // namespace

void paint_open_sea(Easel& easel, const Soundings& soundings) {
    // Any number that differs from chart to chart gives each its own mottling.
    const Cell own = easel.chart().marks().spawns[0].cell;
    const Field paleness = easel.surface([&](Cell cell) {
        const Spot at = spot_of(corner_of(cell + Cell{own.x * 13, own.y * 7}));
        return rolling({at.x / 70, at.y / 40}, Topic::paleness) + std::max(0.0F, 50 + soundings.inland(cell)) / 26;
    });
    easel.paint(Easel::inside(), sea_deep);
    easel.paint(paleness + easel.grain(Grain::ripple, 0.2F) > (easel.citadel() ? 0.75F : 0.05F), sea_open);
}

void paint_shallows(Easel& easel, const Soundings& soundings, const std::optional<Field>& inland) {
    const Field::Nodes depths = easel.nodes([&](Cell cell) { return soundings.depth(cell); });
    if (least_within_square(depths) > Field::fixed((easel.arctic() ? shallows_reach : shelf_reach) + band_wander)) {
        return;
    }
    const Field depth = Field::through(depths) + easel.grain(Grain::ripple, 1.5F) + easel.grain(Grain::chequer, 0.6F);
    const Mask shallows = depth < shallows_reach;
    if (easel.arctic()) {
        easel.paint(shallows, sea_shelf);
        easel.paint(inland ? *inland > -4 : Mask{}, sea_shallows);
        return;
    }
    const Mask lagoon = inland ? *inland + easel.swell({20, 20}, 2, Topic::lagoon) > -lagoon_reach : Mask{};
    easel.paint(depth < shelf_reach, sea_shelf);
    easel.paint(shallows, sea_shallows);
    easel.paint(lagoon, sea_lagoon);
    paint_caustics(easel, shallows.shrunk() - lagoon);
}

void paint_reefs(Easel& easel) {
    if (!easel.sees({Tile::reef})) {
        return;
    }
    const Field reef = easel.rounded({Tile::reef}) + easel.grain(Grain::coarse, 1.8F, 2);
    const Mask shoal = reef > -4;
    easel.paint(shoal, sea_shallows);

    const Texture lumps = easel.grain(Grain::fine, 0.2F, 2);
    const Mask heads = ((reef > -1.8F) & (easel.grain(Grain::cobbles, 1, 1) + lumps > 0.24F)).tidied();
    easel.paint(heads.moved(0, 1) | heads.moved(1, 1), sea_deep);
    easel.paint(heads, sea_shelf);
    easel.paint(heads.edge(0, 1), sea_open);
    easel.paint(heads.edge(0, -1) & (lumps > -0.05F), sea_lagoon);
    easel.shimmer(shoal - shoal.shrunk(), sea_foam, 64);
}

void paint_ripples(Easel& easel) {
    paint_wave_marks(easel);
    for (const Cell spring : easel.chart().marks().springs) {
        paint_spring(easel, middle_of(spring));
    }
}

} // namespace broadside::view::scenery
