#pragma once

#include "sea/generator/stamp.hpp"
#include "sea/survey/survey.hpp"

namespace broadside::sea {

/// Cells of open water round each spawn: enough for the widest turning circle.
inline constexpr std::int32_t turning_room = 7;

/// Water within this many cells of the lighthouse is "the middle".
inline constexpr std::int32_t middle_reach = 7;

/// Where a fight begins: four spawns at the corners of a rectangle round the lighthouse, turned any way that fits.
struct Arena {
    Cell middle;
    std::int32_t radius = 0; ///< Cells from the middle to each spawn.
    Berths spawns;
    Mask keep_clear; ///< Room to turn, and the lanes that keep the ways to a rival and the middle equal.
};

Arena lay_out_arena(Size size, Random& random);

/// Whether the spawns' sailing distances to a rival, and to the middle, are near enough to equal.
bool is_fair(const Arena& arena, const Grid<Tile>& tiles);

} // namespace broadside::sea
