#pragma once

#include "sea/generator/arena.hpp"

namespace broadside::sea {

inline constexpr std::int32_t canal_width = 6; ///< Four is left even where both walls have caved in.

/// A sunken fortress of canals and basins, about `size` cells across.
Stamp citadel(std::int32_t size, Random& random);

/// One that spreads between the arena's spawns, with its first basin round the middle and gates where lanes cross.
Stamp central_citadel(const Arena& arena, Random& random);

} // namespace broadside::sea
