#pragma once

#include <cstddef>
#include <cstdint>

namespace broadside::sea {

/// What a cell looks like. The numbers are stored in charts, so new tiles go at the end.
enum class Tile : std::uint8_t {
    water,
    reef,        ///< Just under water: grounds all but the shallowest hulls.
    sandbank,    ///< Barely dry. Shells fly over it.
    land,        ///< Beach and grass (snow in the arctic). Shells fly over it.
    tree,        ///< Land with a tree on it.
    hill,        ///< High land.
    rock,        ///< A stack that stands in the water.
    paving,      ///< A fort's floor, on land.
    flooded,     ///< A fort's floor under deep water.
    sea_wall,    ///< Stands in the water, and breaks to `sunk_rubble`.
    land_wall,   ///< Stands on land, and breaks to `dry_rubble`.
    sunk_rubble, ///< Ships sail over it.
    dry_rubble,
    sea_tower, ///< Towers never break. Generated ones are 2 x 2 cells.
    land_tower,
    arch,       ///< A stretch of sea wall that torpedoes pass under. Breaks to `sunk_rubble`.
    ice,        ///< Translucent, and breaks to `water`.
    lighthouse, ///< One cell of land with the lighthouse on it.
};

inline constexpr std::size_t tile_count = static_cast<std::size_t>(Tile::lighthouse) + 1;

/// Whether the ground of such a cell is part of an island, as opposed to sea bed or a sandbank.
constexpr bool on_land(Tile tile) {
    return tile == Tile::land || tile == Tile::tree || tile == Tile::hill || tile == Tile::paving ||
           tile == Tile::land_wall || tile == Tile::dry_rubble || tile == Tile::land_tower || tile == Tile::lighthouse;
}

/// What is left once a shell has broken it.
constexpr Tile broken_form(Tile tile) {
    switch (tile) {
    case Tile::sea_wall:
    case Tile::arch: return Tile::sunk_rubble;
    case Tile::land_wall: return Tile::dry_rubble;
    case Tile::ice: return Tile::water;
    default: return tile;
    }
}

} // namespace broadside::sea
