#include "sea/generator/island.hpp"
#include "sea/hex.hpp"
#include "support/catch.hpp"

#include <algorithm>

using namespace broadside;
using namespace broadside::sea;

namespace {

std::int32_t count_tiles(const Grid<Tile>& tiles, Tile tile) {
    return static_cast<std::int32_t>(std::count(tiles.values().begin(), tiles.values().end(), tile));
}

/// Removes the patch of `tile` that is joined to `start` on hexes.
void erase_patch(Grid<Tile>& tiles, Cell start, Tile tile) {
    std::vector<Cell> open{start};
    while (!open.empty()) {
        const Cell cell = open.back();
        open.pop_back();
        if (tiles[cell] == tile) {
            tiles[cell] = Tile::water;
            for_each_neighbour(tiles, cell, [&](Cell next) { open.push_back(next); });
        }
    }
}

/// Growth as the slow way has it: draw from the whole box, and ignore all but water on the coast.
Grid<Tile> island_from_whole_box(std::int32_t side, Random& random) {
    Grid<Tile> tiles(side, side);
    tiles[tiles.box().centre()] = Tile::land;
    while (true) {
        const std::int32_t x = random.below(side);
        const Cell cell{x, random.below(side)};
        bool on_coast = false;
        for_each_neighbour(tiles, cell, [&](Cell next) { on_coast = on_coast || tiles[next] == Tile::land; });
        if (on_coast && tiles[cell] == Tile::water) {
            if (!tiles.box().grown(-1).contains(cell)) {
                return tiles;
            }
            tiles[cell] = Tile::land;
        }
    }
}

} // namespace

TEST_CASE("an island grows from the centre, in one piece, until it draws the border") {
    Random random(1);
    for (std::int32_t made = 0; made < 200; ++made) {
        Grid<Tile> tiles = grow_island(3 + made % 23, 3 + made % 17, random);
        const Box inside = tiles.box().grown(-1);
        bool reaches_border = false;
        bool on_border = false;
        for (const Cell cell : tiles.box()) {
            if (tiles[cell] == Tile::land) {
                on_border = on_border || !inside.contains(cell);
                for_each_neighbour(tiles, cell,
                                   [&](Cell next) { reaches_border = reaches_border || !inside.contains(next); });
            }
        }
        REQUIRE(reaches_border);
        REQUIRE_FALSE(on_border);
        erase_patch(tiles, tiles.box().centre(), Tile::land);
        REQUIRE(count_tiles(tiles, Tile::land) == 0);
    }
}

TEST_CASE("the coast list gives the same shapes as drawing from the whole box") {
    constexpr std::int32_t side = 9;
    constexpr std::int32_t samples = 4000;
    Random random(2);
    Grid<std::int32_t> lead(side, side);
    for (std::int32_t sample = 0; sample < samples; ++sample) {
        const Grid<Tile> quick = grow_island(side, side, random);
        const Grid<Tile> slow = island_from_whole_box(side, random);
        for (const Cell cell : lead.box()) {
            lead[cell] += (quick[cell] == Tile::land ? 1 : 0) - (slow[cell] == Tile::land ? 1 : 0);
        }
    }
    for (const std::int32_t difference : lead.values()) {
        CHECK(std::abs(difference) < samples * 4 / 100);
    }
}

TEST_CASE("there is a tree for every 16 cells of the box, or as many as fit") {
    Random random(3);
    Grid<Tile> tiles = grow_island(32, 32, random);
    const Grid<Tile> bare = tiles;
    plant_groves(tiles, tiles.box(), random);
    CHECK(count_tiles(tiles, Tile::tree) == 64);
    CHECK(tiles.map([](Tile tile) { return tile == Tile::tree ? Tile::land : tile; }) == bare);

    Grid<Tile> islet(32, 32);
    islet[{5, 5}] = islet[{6, 5}] = islet[{20, 20}] = Tile::land;
    plant_groves(islet, islet.box(), random);
    CHECK(count_tiles(islet, Tile::tree) == 3);
}

TEST_CASE("a cell beside a tree is 32 times as likely to get one as a lone cell") {
    constexpr std::int32_t samples = 33000;
    Random random(4);
    std::int32_t lone = 0;
    for (std::int32_t sample = 0; sample < samples; ++sample) {
        Grid<Tile> tiles(4, 4);
        tiles[{0, 0}] = Tile::tree;
        tiles[{0, 1}] = Tile::land;
        tiles[{1, 1}] = Tile::land; // It touches the tree's corner on squares, but not on hexes.
        plant_groves(tiles, tiles.box(), random);
        lone += tiles[{1, 1}] == Tile::tree ? 1 : 0;
    }
    CHECK(std::abs(lone - samples / 33) < 100);
}
