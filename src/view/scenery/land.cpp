#include "view/scenery/painters.hpp"

namespace broadside::view::scenery {
namespace {

using enum Colour;
using sea::Tile;

/// Ground that stands above what is round it, and so shows a face to the south.
struct Ledge {
    int height;
    Colour top;
    Colour rim;
    Colour lip; ///< Where the top hangs over the face.
    Colour face;
    Colour cleft;
};

constexpr Ledge turf_ledge{3, grass, grass_sunlit, leaf_dark, earth, timber};
constexpr Ledge hill_ledge{7, grass_sunlit, grass_sunlit, leaf, earth, timber};
constexpr Ledge knoll_ledge{4, grass_sunlit, grass_sunlit, leaf, earth, timber};
constexpr Ledge snow_ledge{5, ice_top, white, ice_side, steel_dark, steel_shadow};
constexpr Ledge crag_ledge{7, white, white, ice_side, steel, steel_dark};
constexpr Ledge outcrop_ledge{4, white, white, ice_side, steel, steel_dark};

void paint_ledge(Easel& easel, const Mask& top, const Ledge& ledge) {
    const Mask body = top.swept(ledge.height);
    easel.paint((body.moved(1, 1) | body.moved(2, 1)) - body, cast_shadow);
    easel.paint(body, ledge.face);
    easel.paint(body & ((easel.grain(Grain::strata) > 0.4F) | body.edge(0, 1) | body.edge(1, 0)), ledge.cleft);
    easel.paint(top.moved(0, 1) | (top.moved(0, 2) & (easel.grain(Grain::strata, 1, 1) > 0.5F)), ledge.lip);
    easel.paint(top, ledge.top);
    easel.paint(top.edge(0, -1) | top.edge(-1, 0), ledge.rim);
}

/// The top of the hills, and the knolls that break up the broad ones.
struct Heights {
    Mask top;
    Mask knolls;
};

Heights heights_of(const Easel& easel, float raggedness) {
    constexpr int raised = 5;
    const Texture crumbs = easel.grain(Grain::fine, raggedness);
    const Field hill = easel.rounded({Tile::hill}) + crumbs;
    const Mask knolls = hill + easel.swell({30, 17}, 12, Topic::knolls) > 11;
    return {(hill > 0).tidied().moved(0, -raised), (knolls & (hill > 4)).tidied().moved(0, -raised)};
}

/// Breakers roll in, in pieces at first and whole near the beach, and the foam runs up the sand and back.
void paint_surf(Easel& easel, const Field& inland, const Mask& land) {
    constexpr float breaker_reach = 9;
    constexpr float beats_per_pixel = 19;
    constexpr float swash_reach = 1.7F;
    const Texture lumps = easel.grain(Grain::coarse, 1, 1);
    const Mask hem = land.grown();
    const Mask wash = hem | (hem.grown() & (lumps > 0.35F));
    const Mask froth = wash | (wash.grown() & (lumps > -0.45F));
    easel.paint(froth, sea_foam);
    easel.paint(wash, easel.arctic() ? sea_foam : white);
    easel.paint(land, easel.arctic() ? steel_dark : sand_wet);

    const Field lateness = easel.swell({64, 64}, 60, Topic::surf);
    const auto arrival = [&](Point p) { return lateness[p] + inland[p] * beats_per_pixel; };
    const Mask unbroken = inland + easel.grain(Grain::coarse, 6, 2) > -7.3F;
    easel.flicker(((inland > -breaker_reach) & unbroken) - froth, sea_foam,
                  [&](Point p) { return Spell{arrival(p), beats_per_pixel * (1.45F + inland[p] / 14)}; });
    easel.flicker(wash - land, easel.arctic() ? white : sea_foam, [&](Point p) { return Spell{lateness[p] + 10, 36}; });
    if (!easel.arctic()) {
        easel.flicker(land & (inland < swash_reach), white,
                      [&](Point p) { return Spell{lateness[p] + 12 * inland[p], 32 * (swash_reach - inland[p])}; });
    }
}

void paint_beach(Easel& easel, const Field& inland, const Mask& land) {
    const Mask dry = land.shrunk() & (inland + easel.grain(Grain::coarse, 0.8F, 3) > 2);
    easel.paint(dry - (easel.grain(Grain::speckle) > 0.95F), sand_dry);
    if (easel.sees({Tile::sandbank})) {
        // The tide leaves ribs on sand that is barely dry.
        const Mask ribs = (easel.grain(Grain::ripple) > 0).edge(0, 1);
        easel.paint(dry & ribs & easel.squares({Tile::sandbank}), sand_wet);
    }
}

void paint_meadow(Easel& easel, const Mask& turf) {
    const Field sun = easel.swell({20, 13}, 1, Topic::sunlight) + easel.grain(Grain::ripple, 0.3F) +
                      easel.grain(Grain::speckle, 0.1F, 1);
    easel.paint(turf.shrunk(2) & (sun > 0.5F), grass_sunlit);
    if (easel.sees({Tile::hill})) {
        const Heights hills = heights_of(easel, 1.5F);
        easel.paint(hills.top.grown(), leaf);
        paint_ledge(easel, hills.top, hill_ledge);
        easel.paint(hills.top.shrunk(2) & (sun < -0.05F), grass);
        easel.paint(hills.knolls.grown(), leaf);
        paint_ledge(easel, hills.knolls, knoll_ledge);
    }
    if (easel.sees({Tile::tree})) {
        static constexpr Shade undergrowth{{grass, leaf}, {grass_sunlit, grass}};
        easel.paint(turf & (easel.rounded({Tile::tree}) + easel.grain(Grain::speckle, 1.5F) > -2.5F), undergrowth);
    }
    static constexpr Shade tufted{{grass_sunlit, grass, leaf}};
    static constexpr Shade flowering{{grass, white}, {grass_sunlit, red_light}};
    const Texture speckle = easel.grain(Grain::speckle, 4);
    const Mask tufts = turf.shrunk(2) & (speckle > 3.86F);
    easel.paint(tufts | tufts.moved(-1, -1) | tufts.moved(1, -1), tufted);
    easel.paint(turf & (speckle < -3.93F) & (easel.grain(Grain::coarse, 1, 4) > 0.2F), flowering);
}

void paint_tropical_land(Easel& easel, const Field& inland, const Mask& land) {
    paint_beach(easel, inland, land);
    const Field growth = inland + easel.swell({22, 22}, 3.5F, Topic::turf) + easel.grain(Grain::fine, 1.1F);
    const Mask soil = (inland > 4) - easel.squares({Tile::sandbank});
    const Mask turf = ((growth > 7.5F) & soil).shrunk().grown().tidied().moved(0, -2);
    if (!turf.empty() || easel.sees({Tile::hill})) {
        paint_ledge(easel, turf, turf_ledge);
        paint_meadow(easel, turf);
    }
}

void paint_polar_land(Easel& easel, const Field& inland, const Mask& land) {
    easel.paint(land.shrunk(2) & (easel.grain(Grain::speckle) > 0.5F), steel);
    easel.paint(land - land.shrunk(), steel_shadow);
    const Mask bank = land.shrunk(2) & easel.squares({Tile::sandbank}).grown(3);
    if (!bank.empty()) {
        // A bank of shingle, with snow lying along its ribs.
        const Texture ribs = easel.grain(Grain::ripple);
        easel.paint(bank & (ribs > -0.3F), steel);
        easel.paint(bank.shrunk() & (ribs > 0.15F), steel_light);
        easel.paint(bank.shrunk() & (ribs > 0.5F), white);
    }

    const Mask snow = ((inland + easel.grain(Grain::coarse, 2.5F, 3) > 4) - bank).tidied().moved(0, -3);
    const Field drifts = easel.swell({24, 12}, 1, Topic::sunlight) + easel.grain(Grain::ripple, 0.3F);
    easel.paint(snow.grown() - land, steel_shadow);
    paint_ledge(easel, snow, snow_ledge);
    easel.paint(snow.shrunk() & (drifts > -0.4F), white);
    const Mask specks = snow.shrunk(2) & (easel.grain(Grain::speckle) > 0.98F);
    easel.paint(specks | specks.moved(1, 0) | specks.moved(2, 0) | specks.moved(3, 1) | specks.moved(4, 1), ice_top);
    if (easel.sees({Tile::hill})) {
        const Heights crags = heights_of(easel, 2);
        easel.paint(crags.top.grown(), steel);
        paint_ledge(easel, crags.top, crag_ledge);
        easel.paint(crags.top.shrunk() & (drifts > 0.2F), ice_top);
        easel.paint(crags.knolls.grown(), ice_side);
        paint_ledge(easel, crags.knolls, outcrop_ledge);
    }
}

} // namespace

void paint_land(Easel& easel, const Field& inland) {
    const Mask land = (inland > 0).tidied();
    paint_surf(easel, inland, land);
    if (easel.arctic()) {
        paint_polar_land(easel, inland, land);
    } else {
        paint_tropical_land(easel, inland, land);
    }
}

} // namespace broadside::view::scenery
