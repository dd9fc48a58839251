#pragma once

#include "sea/chart.hpp"

#include <array>
#include <optional>
#include <vector>

namespace broadside::sea {

using Berths = std::array<Cell, spawn_count>;
using TypedBerths = std::array<std::optional<Cell>, spawn_count>;

/// What the generator draws or a person types. The rest of a chart follows from it, so text loses nothing.
struct Sketch {
    Biome biome = Biome::tropic;
    Grid<Tile> tiles;
    TypedBerths spawns;
    std::vector<Cell> pickups;
    std::vector<Cell> whirlpools;
    std::vector<Cell> springs;
};

/// Builds the chart, finding places for any spawns, pickup points and lighthouse that the sketch lacks.
/// Throws std::runtime_error if there is no room for ships.
Chart survey(Sketch sketch);

} // namespace broadside::sea
