#include "sea/materials.hpp"

#include <utility>

namespace broadside::sea {
namespace {

constexpr Flags opaque = Flags::blocks_hulls | Flags::blocks_shots | Flags::blocks_sight;
constexpr Flags masonry = opaque | Flags::standable | Flags::breakable;
constexpr Flags floe =
    Flags::blocks_hulls | Flags::blocks_shots | Flags::standable | Flags::breakable | Flags::translucent;

constexpr Ground sea_bed{-8, opaque};
constexpr Ground sunken_floor{-6, opaque};
constexpr Ground dry_land{3, opaque | Flags::standable};

/// A solid that stands on `ground` and reaches up to `top`.
constexpr Solid upon(Ground ground, Height top, Flags flags) {
    return {ground.height, static_cast<std::uint8_t>(top - ground.height), flags};
}

constexpr Height wall_top = 12;
constexpr Height tower_top = 24;
constexpr Solid sunken_stones = upon(sunken_floor, -5, opaque);

constexpr Material describe(Tile tile) {
    constexpr Level wet = Level::calm;
    constexpr Level dry = Level::closed;
    switch (tile) {
    case Tile::water: return {'~', wet, sea_bed};
    case Tile::reef: return {':', wet, {-2, opaque}};
    case Tile::sandbank: return {',', Level::open, {1, opaque | Flags::standable}};
    case Tile::land: return {'.', dry, dry_land};
    case Tile::tree: return {'X', dry, dry_land, {upon(dry_land, 15, opaque)}};
    case Tile::hill: return {'^', dry, {12, opaque | Flags::standable}};
    case Tile::rock: return {'O', dry, sea_bed, {upon(sea_bed, 10, opaque)}};
    case Tile::paving: return {'_', dry, dry_land};
    case Tile::flooded: return {'=', wet, sunken_floor};
    case Tile::sea_wall: return {'#', dry, sunken_floor, {upon(sunken_floor, wall_top, masonry)}};
    case Tile::land_wall: return {'H', dry, dry_land, {upon(dry_land, wall_top, masonry)}};
    case Tile::sunk_rubble: return {'%', wet, sunken_floor, {sunken_stones}};
    case Tile::dry_rubble: return {';', dry, dry_land, {upon(dry_land, 5, opaque | Flags::standable)}};
    case Tile::sea_tower: return {'T', dry, sunken_floor, {upon(sunken_floor, tower_top, opaque)}};
    case Tile::land_tower: return {'K', dry, dry_land, {upon(dry_land, tower_top, opaque)}};
    case Tile::arch: return {'A', wet, sunken_floor, {sunken_stones, Solid{4, wall_top - 4, masonry}}};
    case Tile::ice: return {'*', dry, sea_bed, {Solid{-3, 11, floe}}};
    case Tile::lighthouse: return {'L', dry, dry_land, {upon(dry_land, 40, opaque)}};
    }
    return {};
}

constexpr std::array<Material, tile_count> material_table = [] {
    std::array<Material, tile_count> table{};
    for (std::size_t tile = 0; tile < tile_count; ++tile) {
        table[tile] = describe(static_cast<Tile>(tile));
    }
    return table;
}();

} // namespace

const Material& material_of(Tile tile) {
    return material_table[static_cast<std::size_t>(tile)];
}

Terrain terrain_of(const Grid<Tile>& tiles) {
    Grid<Ground> ground(tiles.width(), tiles.height());
    std::vector<PlacedSolid> placed;
    for (const Cell cell : tiles.box()) {
        const Material& material = material_of(tiles[cell]);
        ground[cell] = material.ground;
        for (const Solid solid : material.solids) {
            if (solid.height > 0) {
                placed.push_back({cell, solid});
            }
        }
    }
    return Terrain::build(ground, placed);
}

Clearance clearance_of(const Grid<Tile>& tiles) {
    return clearance_among(tiles.map([](Tile tile) -> std::uint8_t { return is_deep_water(tile) ? 0 : 1; }));
}

} // namespace broadside::sea
