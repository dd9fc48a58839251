#pragma once

#include "sea/route.hpp"
#include "sea/solids.hpp"
#include "sea/surface.hpp"
#include "sea/tile.hpp"

#include <array>

namespace broadside::sea {

/// What a tile is made of, when a chart is built from tiles.
struct Material {
    char symbol = 0; ///< In a text chart.
    Level level = Level::closed;
    Ground ground;
    std::array<Solid, 2> solids{}; ///< Those of no height are not there.
};

const Material& material_of(Tile tile);

Terrain terrain_of(const Grid<Tile>& tiles);

/// Whether the deepest hull can sail over it.
constexpr bool is_deep_water(Tile tile) {
    return tile == Tile::water || tile == Tile::flooded || tile == Tile::sunk_rubble;
}

/// The clearance for the deepest hull.
Clearance clearance_of(const Grid<Tile>& tiles);

} // namespace broadside::sea
