#include "sea/grid.hpp"
#include "sea/hex.hpp"
#include "sea/tile.hpp"
#include "support/catch.hpp"

#include <string_view>

using namespace broadside;
using namespace broadside::sea;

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
