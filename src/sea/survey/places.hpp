#pragma once

#include "sea/route.hpp"
#include "sea/survey/survey.hpp"

namespace broadside::sea {

/// Cells from the middle of the longest hull to its end.
inline constexpr std::int32_t half_hull = 3;

/// The least that four spawns may have, in pixels.
struct Berthing {
    std::uint8_t clearance = 0;
    std::int32_t spacing = 0;
};

inline constexpr Berthing roomy_berthing{28, 96};
inline constexpr Berthing cramped_berthing{fairway, 32};

/// Keeps the sketch's own spawns, and puts the rest in its largest stretch of water, as well as that allows.
std::optional<Berths> find_berths(const Sketch& sketch, const Clearance& clearance, Berthing least);

/// The lighthouse's tile or, failing that, water that is as equally far from all spawns as can be.
Cell find_lighthouse(const Grid<Tile>& tiles, const Clearance& clearance, const Berths& berths);

/// Ships set out this far to starboard of the lighthouse, so that they circle it instead of meeting head on.
inline constexpr Turn offing = degrees(20);

/// As near to that course as has open water ahead.
Angle find_heading(const Clearance& clearance, Cell berth, Cell lighthouse);

/// The cells of the spawns, pickup points, whirlpools and springs.
std::vector<Cell> occupied_cells(const Marks& marks);

/// Points between the spawns, and between each and the lighthouse, that ships can reach. Never empty.
std::vector<Cell> find_pickups(const Clearance& clearance, const Marks& marks);

} // namespace broadside::sea
