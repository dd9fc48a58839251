#include "core/random.hpp"
#include "pictures.hpp"
#include "sea/hex.hpp"
#include "sea/materials.hpp"
#include "support/catch.hpp"

#include <algorithm>

using namespace broadside;
using namespace broadside::sea;
using namespace broadside::testing;

TEST_CASE("clearance agrees with a plain search") {
    Random random(6);
    for (std::int32_t trial = 0; trial < 40; ++trial) {
        Grid<std::uint8_t> obstacles(1 + trial % 13, 1 + trial % 11);
        for (std::uint8_t& obstacle : obstacles.values()) {
            obstacle = random.one_in(30) ? 1 : 0;
        }
        Clearance expected(obstacles.width(), obstacles.height(), 255);
        for (const Cell cell : obstacles.box()) {
            for (const Cell other : obstacles.box().grown(1)) {
                const auto [less, more] = std::minmax({std::abs(other.x - cell.x), std::abs(other.y - cell.y)});
                const auto pixels_off = static_cast<std::uint8_t>(std::max(0, 8 * more + 3 * less - 4));
                expected[cell] = obstacles.at(other, 1) != 0 ? std::min(expected[cell], pixels_off) : expected[cell];
            }
        }
        REQUIRE(clearance_among(obstacles) == expected);
    }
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
