#pragma once

#include "core/random.hpp"
#include "sea/grid.hpp"
#include "sea/tile.hpp"

namespace broadside::sea {

/// Grows land on hexes from the centre of a box of water, until the next cell drawn is on the box's border.
Grid<Tile> grow_island(std::int32_t width, std::int32_t height, Random& random);

/// Plants a tree for every 16 cells of `box`, or as many as its land has room for, mostly beside one another.
void plant_groves(Grid<Tile>& tiles, const Box& box, Random& random);

} // namespace broadside::sea
