#pragma once

#include "sea/generator/stamp.hpp"
#include "sea/route.hpp"
#include "sea/survey/survey.hpp"

namespace broadside::sea {

/// Cells of open water round each spawn: enough for the widest turning circle.
inline constexpr std::int32_t turning_room = 7;

/// Water within this many cells of the lighthouse is "the middle".
inline constexpr std::int32_t middle_reach = 7;

inline constexpr std::int32_t pool_radius = 6;    ///< Cells of open water round a whirlpool.
inline constexpr std::int32_t pool_to_spawn = 14; ///< The fewest cells from a spawn to a whirlpool.

/// Where a fight begins: two pairs of rivals on a circle round the lighthouse. With both pairs on one side of it, the
/// lighthouse can stand far from the centre of the chart and still be as far from one spawn as from another.
struct Arena {
    Box sea; ///< The part of the chart that the HUD leaves in view.
    Cell middle;
    std::int32_t radius = 0; ///< Cells from the middle to each spawn.
    Berths spawns;
    Angle landward;  ///< From the middle, through the wider of the gaps between the pairs.
    Cell whirlpool;  ///< In the widest stretch of open water.
    Mask keep_clear; ///< Room to turn, the whirlpool, and lanes that keep the ways to a rival and the middle equal.
    Mask open_water; ///< That and more, for all but a citadel's walls to keep out of.
};

Arena lay_out_arena(const SeaSpec& spec, Random& random);

/// Whether the spawns' sailing distances to a rival, and to the middle, are near enough to equal.
bool is_fair(const Arena& arena, const Clearance& clearance);

} // namespace broadside::sea
