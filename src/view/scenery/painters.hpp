#pragma once

#include "view/scenery/easel.hpp"
#include "view/scenery/floes.hpp"
#include "view/scenery/soundings.hpp"

// The layers of a patch, from the bottom up. `inland` is the pixels from the shore, negative at sea.

namespace broadside::view::scenery {

/// Shadows on snow and foam are blue, not grey.
inline constexpr Shade cast_shadow = Shade{{Colour::white, Colour::ice_top}}.then(darker);

/// The sea far from anything, in two blues. It covers the whole patch.
void paint_open_sea(Easel& easel, const Soundings& soundings);

/// Paler bands toward shores and shoals. Far from any shore there is no `inland`.
void paint_shallows(Easel& easel, const Soundings& soundings, const std::optional<Field>& inland);

/// Heads of coral, all in the colours of water, since a torpedo boat sails over them.
void paint_reefs(Easel& easel);

/// Paving that lies under water.
void paint_sunken_floors(Easel& easel);

/// Wave marks, and rings spreading from springs.
void paint_ripples(Easel& easel);

/// Surf, beaches, grass or snow, and hills.
void paint_land(Easel& easel, const Field& inland);

void paint_dry_floors(Easel& easel, const Field& inland);

void paint_ice(Easel& easel, const Floes& floes);

/// Walls and arches, with the trees, towers, rubble and everything else that stands among them.
void paint_standing(Easel& easel, const Soundings& soundings);

void paint_walls(Easel& easel);

/// What a patch is painted from, besides the chart: worked out once, and never changed by a breach.
struct Survey {
    explicit Survey(const sea::Chart& surveyed) : chart(surveyed), soundings(surveyed), floes(surveyed) {}

    const sea::Chart& chart;
    Soundings soundings;
    Floes floes;
};

/// Every layer of the patch whose north-west cell is `first`.
Patch paint_patch(const Survey& survey, const sea::Breaches& breaches, Cell first);

} // namespace broadside::view::scenery
