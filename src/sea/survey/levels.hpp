#pragma once

#include "sea/chart.hpp"
#include "sea/route.hpp"

namespace broadside::sea {

/// How many cells away a whirlpool is still felt, as is a spring that feeds no river.
inline constexpr std::int32_t pool_reach = 10;

/// Cells from the middle of a river to its bank.
inline constexpr std::int32_t river_reach = 4;

/// Calm sea, drawn down round each whirlpool and falling along a river to there from each spring.
Grid<Level> water_levels(const Grid<Tile>& tiles, const Clearance& clearance, const Marks& marks);

} // namespace broadside::sea
