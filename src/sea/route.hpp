#pragma once

#include "sea/grid.hpp"

#include <cstdint>
#include <span>

namespace broadside::sea {

/// Pixels from each cell's centre to the nearest obstacle or edge, roughly, up to 251. It is 0 on an obstacle.
/// The middle of a channel has 4 if it is one cell wide, 12 if three or four, and 20 if five or six.
using Clearance = Grid<std::uint8_t>;

/// The clearance that the largest hull needs.
inline constexpr std::uint8_t fairway = 12;

/// `obstacles` is non-zero on an obstacle.
Clearance clearance_among(Grid<std::uint8_t> obstacles);

/// Pixels to sail from each cell to the nearest goal, by steps of the hex walker.
using SailingDistances = Grid<std::uint16_t>;

inline constexpr std::uint16_t unreachable = 0xffff;

struct Passage {
    std::uint8_t needed = fairway;         ///< Cells with less clearance are not sailed.
    std::uint16_t limit = unreachable - 1; ///< Cells further than this are left unreachable, which saves time.
};

/// A goal need not be sailable itself, but leads nowhere unless a neighbour is.
SailingDistances sailing_distances(const Clearance& clearance, std::span<const Cell> goals, Passage passage = {});

} // namespace broadside::sea
