#pragma once

#include "sea/generator/arena.hpp"

namespace broadside::sea {

/// Places for springs whose rivers are long, run near the fighting, and keep off the spawns and each other.
/// The first whirlpool, which is the arena's, gets one through the arena. Where there are several, each gets another.
/// Empty if no way is found for the first river; any other is only left out.
std::vector<Cell> find_springs(const Arena& arena, const Clearance& clearance, std::span<const Cell> whirlpools,
                               Random& random);

} // namespace broadside::sea
