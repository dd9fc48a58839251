#include "pictures.hpp"
#include "sea/generator/pockets.hpp"
#include "support/catch.hpp"

using namespace broadside;
using namespace broadside::sea;
using namespace broadside::testing;

namespace {

/// Two walls that run east from the picture's corner with `width` cells between them, and may meet at the far end.
Grid<Tile> canal(std::int32_t length, std::int32_t width, bool blind) {
    Grid<Tile> tiles(80, 50);
    fill(tiles, {pictured(0, 0), length, width + 2}, Tile::sea_wall);
    fill(tiles, {pictured(0, 1), blind ? length - 1 : length, width}, Tile::water);
    return tiles;
}

Grid<Tile> silted(Grid<Tile> tiles, const Mask& keep_clear) {
    Random random(1);
    silt_up_pockets(tiles, Tile::ice, keep_clear, random);
    return tiles;
}

Grid<Tile> silted(const Grid<Tile>& tiles) {
    return silted(tiles, Mask(tiles.width(), tiles.height()));
}

} // namespace

TEST_CASE("a blind canal that is too narrow to turn in silts up") {
    const std::int32_t width = GENERATE(4, 6, 7);
    const Grid<Tile> before = canal(20, width, true);
    const Grid<Tile> after = silted(before);
    for (const Cell cell : after.box()) {
        CAPTURE(width, cell.x, cell.y);
        if (Box{pictured(5, 1), 14, width}.contains(cell)) {
            REQUIRE(after[cell] == Tile::ice);
        } else if (!Box{pictured(0, 1), 5, width}.contains(cell)) {
            REQUIRE(after[cell] == before[cell]);
        }
    }
}

TEST_CASE("a canal stays open if it leads through, is shallow, has room to turn or is a lane") {
    for (const Grid<Tile>& tiles :
         {canal(40, 4, false), canal(40, 6, false), canal(40, 8, false), canal(4, 6, true), canal(20, 9, true)}) {
        CHECK(silted(tiles) == tiles);
    }
    const Grid<Tile> blind = canal(20, 6, true);
    CHECK(silted(blind, Mask(blind.width(), blind.height(), 1)) == blind);
}
