#include "sea/survey/dressing.hpp"

#include "core/random.hpp"
#include "sea/materials.hpp"

#include <algorithm>

namespace broadside::sea {
namespace {

/// How many of the eight cells round `cell` hold a tile that `suits`.
std::int32_t count_around(const Grid<Tile>& tiles, Cell cell, auto suits) {
    std::int32_t count = 0;
    for (const Cell next : Box::around(cell, 1)) {
        count += next != cell && suits(tiles.at(next, tiles[cell])) ? 1 : 0;
    }
    return count;
}

std::int32_t count_of(const Grid<Tile>& tiles, Cell cell, Tile wanted) {
    return count_around(tiles, cell, [&](Tile tile) { return tile == wanted; });
}

std::optional<Graphic> chance_of(Graphic graphic, std::int32_t one_in, Random& random) {
    return random.one_in(one_in) ? std::optional(graphic) : std::nullopt;
}

std::optional<Graphic> on_open_land(const Grid<Tile>& tiles, Cell cell, Random& random) {
    if (tiles.at(cell + Cell{2, 0}) == Tile::lighthouse && count_around(tiles, cell, on_land) >= 7) {
        return Graphic::hut;
    }
    if (!random.one_in(14)) {
        return std::nullopt;
    }
    if (count_of(tiles, cell, Tile::land) == 8) {
        return random.one_in(5) ? Graphic::hut : Graphic::shrub;
    }
    if (count_of(tiles, cell, Tile::water) == 0 || count_of(tiles, cell, Tile::land) < 5) {
        return std::nullopt;
    }
    return random.one_in(3) ? Graphic::boulder : Graphic::palm;
}

std::optional<Graphic> graphic_for(const Grid<Tile>& tiles, Cell cell, Random& random) {
    const Tile tile = tiles[cell];
    switch (tile) {
    case Tile::land: return on_open_land(tiles, cell, random);
    case Tile::paving: return count_of(tiles, cell, tile) == 8 ? chance_of(Graphic::column, 6, random) : std::nullopt;
    case Tile::reef:
    case Tile::sandbank:
        if (random.one_in(40) && count_of(tiles, cell, tile) == 8) {
            return Graphic::wreck;
        }
        return tile == Tile::reef ? chance_of(Graphic::rock_tip, 9, random) : std::nullopt;
    case Tile::sea_tower:
    case Tile::land_tower: {
        const bool first = tiles.at(cell - Cell{1, 0}) != tile && tiles.at(cell - Cell{0, 1}) != tile;
        return first ? chance_of(Graphic::banner, 3, random) : std::nullopt;
    }
    case Tile::water:
        return random.one_in(8) && count_of(tiles, cell, Tile::ice) > 0 ? std::optional(Graphic::brash) : std::nullopt;
    default: return std::nullopt;
    }
}

std::int8_t top_of(Tile tile) {
    const Material& material = material_of(tile);
    const Solid& solid = material.solids.front();
    return static_cast<std::int8_t>(std::max<Height>({0, material.ground.height, solid.z + solid.height}));
}

} // namespace

Statics dress(const Grid<Tile>& tiles) {
    std::vector<Static> statics;
    for (const Cell cell : tiles.box()) {
        // Each cell has its own draws, so editing one part of a chart leaves the rest as it was.
        Random random(static_cast<std::uint64_t>(cell.y * max_side + cell.x));
        if (const auto graphic = graphic_for(tiles, cell, random)) {
            statics.push_back({*graphic, cell, top_of(tiles[cell]), static_cast<std::uint16_t>(random.next())});
        }
    }
    return Statics::build(tiles.box(), statics);
}

} // namespace broadside::sea
