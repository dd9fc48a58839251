#include "view/scenery/painters.hpp"

namespace broadside::view::scenery {

Patch paint_patch(const Survey& survey, const sea::Breaches& breaches, Cell first) {
    Easel easel(survey.chart, breaches, first);
    paint_open_sea(easel, survey.soundings);
    if (is_open_sea(easel, survey.soundings)) {
        paint_sunken_floors(easel);
        paint_ripples(easel);
    } else {
        const Field inland =
            easel.surface([&](Cell cell) { return survey.soundings.coast(cell); }) + easel.grain(Grain::coarse, 0.9F);
        paint_shallows(easel, survey.soundings, inland);
        paint_sunken_floors(easel);
        paint_ripples(easel);
        paint_land(easel, inland);
        paint_dry_floors(easel, inland);
    }
    paint_ice(easel, survey.floes);
    paint_standing(easel, survey.soundings);
    return std::move(easel).finish();
}

} // namespace broadside::view::scenery
