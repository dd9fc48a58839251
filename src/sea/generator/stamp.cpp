#include "sea/generator/stamp.hpp"

#include "sea/generator/island.hpp"

namespace broadside::sea {
namespace {

/// Puts `tile` on each cell that `yields` and has at least that many neighbours of it, all at one moment.
void spread(Stamp& stamp, Tile tile, std::int32_t neighbours, auto yields) {
    const auto width = static_cast<std::size_t>(stamp.width());
    const std::span<Tile> tiles = stamp.values();
    std::vector<std::size_t> changes;
    for (std::size_t row = width; row + width < tiles.size(); row += width) {
        const auto column = [&](std::size_t at) {
            return (tiles[at - width] == tile ? 1 : 0) + (tiles[at] == tile ? 1 : 0) +
                   (tiles[at + width] == tile ? 1 : 0);
        };
        std::int32_t west = column(row);
        std::int32_t here = column(row + 1);
        for (std::size_t at = row + 1; at + 1 < row + width; ++at) {
            const std::int32_t east = column(at + 1);
            if (west + here + east >= neighbours && yields(tiles[at])) {
                changes.push_back(at);
            }
            west = here;
            here = east;
        }
    }
    for (const std::size_t at : changes) {
        tiles[at] = tile;
    }
}

} // namespace

void mark_disc(Mask& mask, Cell centre, std::int32_t radius) {
    std::int32_t half_width = radius;
    for (std::int32_t row = 0; row <= radius; ++row) {
        while (spacing_squared({half_width, row}, {}) > radius * (radius + 1)) {
            --half_width;
        }
        for (const std::int32_t south : {row, -row}) {
            fill<std::uint8_t>(mask, {centre + Cell{-half_width, south}, 2 * half_width + 1, 1}, 1);
        }
    }
}

void grow_blob(Stamp& stamp, Cell centre, std::int32_t side, Tile tile, Tile under, Random& random) {
    const Grid<Tile> blob = grow_island(side, side, random);
    const Cell shift = centre - blob.box().centre();
    for (const Cell cell : blob.box()) {
        if (blob[cell] == Tile::land && stamp.contains(cell + shift) && stamp[cell + shift] == under) {
            stamp[cell + shift] = tile;
        }
    }
}

void sink_specks(Stamp& stamp) {
    for (std::int32_t pass = 0; pass < 2; ++pass) {
        spread(stamp, Tile::water, 6,
               [](Tile tile) { return on_land(tile) || tile == Tile::ice || tile == Tile::reef; });
    }
}

void fill_hollows(Stamp& stamp, Tile tile, Tile under, std::int32_t neighbours) {
    spread(stamp, tile, neighbours, [&](Tile other) { return other == under; });
}

} // namespace broadside::sea
