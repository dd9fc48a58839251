#pragma once

#include "core/random.hpp"
#include "sea/grid.hpp"

#include <vector>

namespace broadside::sea {

enum class Masonry : std::uint8_t { outside, wall, room };

/// In cells.
struct FortPlan {
    std::int32_t width = 0;
    std::int32_t height = 0;
    std::size_t rooms = 0;
    std::int32_t corridor_width = 0;
    std::int32_t smallest_room = 0; ///< Along either side.
    std::int32_t largest_room = 0;
    std::vector<Box> keep_out; ///< Nothing is dug here, the first room aside.
};

/// The end of a corridor that led nowhere.
struct DeadEnd {
    Box face; ///< The last square that was dug.
    Cell ahead;
};

struct Fort {
    Grid<Masonry> cells;    ///< Corridors count as room. The two outermost rings of cells are outside.
    std::vector<Box> rooms; ///< The first is at the centre, and of about the largest size.
    std::vector<DeadEnd> dead_ends;
};

/// Digs corridors blind, each from the newest room, until there are enough rooms or the tries run out.
Fort dig_fort(const FortPlan& plan, Random& random);

/// Makes room of `box`, and wall of whatever round it was outside.
void hollow_out(Grid<Masonry>& cells, const Box& box);

/// Caves in some corners and stretches of wall.
void decay(Grid<Masonry>& cells, Random& random);

} // namespace broadside::sea
