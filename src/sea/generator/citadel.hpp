#pragma once

#include "sea/generator/arena.hpp"

namespace broadside::sea {

/// A sunken fortress of canals and basins, about `size` cells across.
Stamp citadel(std::int32_t size, Random& random);

/// One that spreads between the arena's spawns, with its first basin round the middle and gates where lanes cross.
Stamp central_citadel(const Arena& arena, Random& random);

} // namespace broadside::sea
