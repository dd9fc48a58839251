#pragma once

#include "sea/chart.hpp"

namespace broadside::sea {

/// How many cells away a whirlpool or a spring is still felt.
inline constexpr std::int32_t whirlpool_reach = 16;
inline constexpr std::int32_t spring_reach = 20;

/// Calm sea, heaped up round each spring and drawn down round each whirlpool.
Grid<Level> water_levels(const Grid<Tile>& tiles, const Marks& marks);

} // namespace broadside::sea
