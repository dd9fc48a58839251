#include "view/scenery/painters.hpp"

namespace broadside::view::scenery {
namespace {

/// The shore's field, if the patch is near enough to one for it to matter.
std::optional<Field> inland_field(const Easel& easel, const Soundings& soundings) {
    constexpr float furthest_surf = 12;
    for (const Cell cell : easel.cells()) {
        if (soundings.inland(cell) > -furthest_surf) {
            return easel.surface([&](Cell node) { return soundings.coast(node); }) + easel.grain(Grain::coarse, 0.9F);
        }
    }
    return std::nullopt;
}

} // namespace

Patch paint_patch(const Survey& survey, const sea::Breaches& breaches, Cell first) {
    Easel easel(survey.chart, breaches, first);
    const std::optional<Field> inland = inland_field(easel, survey.soundings);
    paint_open_sea(easel, survey.soundings);
    paint_shallows(easel, survey.soundings, inland);
    paint_reefs(easel);
    paint_sunken_floors(easel);
    paint_ripples(easel);
    if (inland) {
        paint_land(easel, *inland);
        paint_dry_floors(easel, *inland);
    }
    paint_ice(easel, survey.floes);
    paint_standing(easel, survey.soundings);
    return std::move(easel).finish();
}

} // namespace broadside::view::scenery
