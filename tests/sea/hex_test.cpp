#include "pictures.hpp"
#include "sea/generator/island.hpp"
#include "sea/hex.hpp"
#include "sea/materials.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <string_view>

using namespace broadside;
using namespace broadside::sea;
using namespace broadside::testing;

namespace {

/// Whether each step was legal, as `+` or `-`.
std::string walk(HexWalker& walker, std::string_view keys) {
    std::string verdicts;
    for (const char key : keys) {
        verdicts += walker.step(static_cast<HexDirection>(key)) ? '+' : '-';
    }
    return verdicts;
}

std::vector<Cell> neighbours_on(const Grid<Tile>& map, Cell cell) {
    std::vector<Cell> found;
    for_each_neighbour(map, cell, [&](Cell next) { found.push_back(next); });
    return found;
}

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

TEST_CASE("a cell's six neighbours depend on whether its row is odd") {
    const Grid<Tile> map(10, 10);
    CHECK(neighbours_on(map, {4, 3}) == std::vector<Cell>{{5, 2}, {5, 3}, {5, 4}, {4, 4}, {3, 3}, {4, 2}});
    CHECK(neighbours_on(map, {4, 4}) == std::vector<Cell>{{4, 3}, {5, 4}, {4, 5}, {3, 5}, {3, 4}, {3, 3}});
    CHECK(neighbours_on(map, {0, 0}) == std::vector<Cell>{{1, 0}, {0, 1}});
    CHECK(neighbours_on(Grid<Tile>(256, 256), {255, 255}) == std::vector<Cell>{{254, 255}, {255, 254}});
}

TEST_CASE("the six keys walk a ring") {
    const Cell start = GENERATE(Cell{5, 4}, Cell{5, 5});
    HexWalker walker(start, 10, 10);
    CHECK(walk(walker, "edcxsw") == "++++++");
    CHECK(walker.cell() == start);
}

TEST_CASE("a step is legal only if it ends on the map with no wraps") {
    HexWalker walker({8, 0}, 10, 10);
    CHECK(walk(walker, "dddsss") == "+---++");
    CHECK(walk(walker, "ex") == "-+");

    HexWalker at_edge({0, 0}, 256, 256);
    CHECK(walk(at_edge, "s") == "-");
    CHECK(at_edge.cell() == Cell{255, 0});
    CHECK(walk(at_edge, "d") == "+");
}

TEST_CASE("a walker can stray several wraps out and come back") {
    const auto [out, back] =
        GENERATE(std::pair{'d', 's'}, std::pair{'s', 'd'}, std::pair{'c', 'w'}, std::pair{'e', 'x'});
    HexWalker walker({100, 100}, 256, 256);
    HexWalker other({100, 100}, 256, 256);
    const std::string outward = walk(walker, std::string(1024, out));
    CHECK(walker.cell() == Cell{100, 100});
    CHECK(outward.find('+', outward.find('-')) == std::string::npos);
    CHECK(walk(other, "d") == "+"); // Each has its own counts.

    const std::string homeward = walk(walker, std::string(1024, back));
    CHECK(homeward.find('+') == 1023 - outward.find('-'));
    CHECK(homeward.back() == '+');
    CHECK(walker.cell() == Cell{100, 100});
}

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

TEST_CASE("clearance is the distance to the nearest obstacle or edge") {
    const Chart chart = chart_with({"..........", "~~~~~~~~~~", "~~~~~~~~~~", "~~~~~~~~~~", "::::::::::"});
    const Clearance deep = clearance_of(chart.tiles());
    CHECK(deep[pictured(5, 0)] == 0);
    CHECK(deep[pictured(5, 1)] == 4);
    CHECK(deep[pictured(5, 2)] == fairway);
    CHECK(deep[pictured(5, 4)] == 0);
    CHECK(deep[{0, 20}] == 4);
    CHECK(deep[{59, 39}] == 4);
    CHECK(nearest_cell(deep.box(), pictured(5, 0), [&](Cell cell) { return deep[cell] >= fairway; }) ==
          pictured(5, -2));
    CHECK_FALSE(nearest_cell(deep.box(), pictured(5, 0), [&](Cell cell) { return deep[cell] >= 200; }));
}

TEST_CASE("a route goes round a wall unless there is a gap wide enough") {
    std::vector<std::string> wall(15, "#");
    const std::array goal{pictured(5, 7)};
    const Cell start = pictured(-5, 7);
    const SailingDistances round = sailing_distances(clearance_of(chart_with(wall).tiles()), goal);
    CHECK(round[start] > 160);
    CHECK(round[start] < 200);
    CHECK(round[pictured(0, 7)] == unreachable);

    wall[6] = wall[7] = wall[8] = "%";
    const Clearance opened = clearance_of(chart_with(wall).tiles());
    CHECK(sailing_distances(opened, goal)[start] == 80);
    CHECK(sailing_distances(opened, goal, {.limit = 79})[start] == unreachable);
    CHECK(sailing_distances(opened, goal, {.needed = 20})[start] > 160);
}

TEST_CASE("no step can shorten a sailing distance, and some step accounts for each") {
    Random random(5);
    Clearance clearance(40, 30);
    for (std::uint8_t& value : clearance.values()) {
        value = static_cast<std::uint8_t>(random.between(6, 30));
    }
    const std::array goals{Cell{3, 3}, Cell{30, 20}};

    const SailingDistances distances = sailing_distances(clearance, goals);
    for (const Cell cell : clearance.box()) {
        std::int32_t best = cell == goals[0] || cell == goals[1] ? 0 : unreachable;
        for_each_neighbour(clearance, cell, [&](Cell from) {
            const std::int32_t step = from.y == cell.y ? 8 : 9;
            best = clearance[cell] >= fairway ? std::min(best, distances[from] + step) : best;
        });
        REQUIRE(distances[cell] == best);
    }
}
