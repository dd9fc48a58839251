#include "sea/generator/citadel.hpp"
#include "sea/generator/fort.hpp"
#include "sea/generator/ruins.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <map>
#include <string>

using namespace broadside;
using namespace broadside::sea;

namespace {

constexpr std::string_view masonry_symbols = "OX.";

/// A picture of nine cells, given quarter turns clockwise.
std::string rotated(std::string picture, std::int32_t turns) {
    for (; turns > 0; --turns) {
        picture = {picture[6], picture[3], picture[0], picture[7], picture[4],
                   picture[1], picture[8], picture[5], picture[2]};
    }
    return picture;
}

constexpr std::int32_t decay_samples = 20000;

/// How often each picture comes of letting this one decay.
std::map<std::string, std::int32_t> outcomes_of(const std::string& picture) {
    Grid<Masonry> start(3, 3);
    std::transform(picture.begin(), picture.end(), start.values().begin(),
                   [](char symbol) { return static_cast<Masonry>(masonry_symbols.find(symbol)); });
    Random random(picture.find('X'), picture.find('.'));
    std::map<std::string, std::int32_t> counts;
    for (std::int32_t sample = 0; sample < decay_samples; ++sample) {
        Grid<Masonry> cells = start;
        decay(cells, random);
        std::string outcome;
        for (const Masonry cell : cells.values()) {
            outcome += masonry_symbols[static_cast<std::size_t>(cell)];
        }
        ++counts[outcome];
    }
    return counts;
}

/// To within one percentage point, in each rotation, and with no other outcome.
void check_odds(const std::string& before, const std::map<std::string, std::int32_t>& percentages) {
    for (std::int32_t turns = 0; turns < 4; ++turns) {
        auto counts = outcomes_of(rotated(before, turns));
        CHECK(counts.size() == percentages.size());
        for (const auto& [after, percent] : percentages) {
            CAPTURE(before, after, turns);
            CHECK(std::abs(counts[rotated(after, turns)] - decay_samples * percent / 100) < decay_samples / 100);
        }
    }
}

/// The floor that a square of that side can cover by sliding from the first room.
Mask floor_swept_by(const Fort& fort, std::int32_t side) {
    Mask swept(fort.cells.width(), fort.cells.height());
    Mask visited = swept;
    std::vector<Cell> open{fort.rooms.front().centre() - Cell{side / 2, side / 2}};
    while (!open.empty()) {
        const Box square{open.back(), side, side};
        open.pop_back();
        bool fits = visited[square.corner] == 0;
        for (const Cell cell : square) {
            fits = fits && fort.cells[cell] == Masonry::room;
        }
        if (fits) {
            visited[square.corner] = 1;
            fill<std::uint8_t>(swept, square, 1);
            for (const Cell step : square_steps) {
                open.push_back(square.corner + step);
            }
        }
    }
    return swept;
}

bool is_walled_in(const Grid<Masonry>& cells) {
    bool walled = true;
    for (const Cell cell : cells.box()) {
        bool by_floor = false;
        for (const Cell next : Box::around(cell, 1)) {
            by_floor = by_floor || cells.at(next) == Masonry::room;
        }
        walled = walled && by_floor == (cells[cell] != Masonry::outside);
    }
    return walled;
}

bool holds(const Stamp& stamp, Tile tile) {
    return std::find(stamp.values().begin(), stamp.values().end(), tile) != stamp.values().end();
}

} // namespace

// clang-format off
TEST_CASE("a corner decays in two ways, each 15% of the time") {
    check_odds("OOO" "OXX" "OX.", {{"OOO" "OXX" "OX.", 70}, {"OOO" "OOX" "OXX", 15}, {"OOO" "OOX" "OX.", 15}});
}

TEST_CASE("a straight wall decays in four ways, each 5% of the time, whatever is beside its room") {
    for (const char left : masonry_symbols) {
        for (const char right : masonry_symbols) {
            const std::string before = std::string("OOO" "XXX") + left + '.' + right;
            check_odds(before, {{before, 80}, {"OOO" "XOX" "XXX", 5}, {"OOO" "XOX" ".X.", 5},
                                {"OOO" "XOX" ".XX", 5}, {"OOO" "XOX" "XX.", 5}});
        }
    }
}

TEST_CASE("other walls never decay") {
    const std::string before = GENERATE("..." "XXX" "...", "OOO" "XXX" "XXX", "OX." "XX." "...", "XOO" "XXX" "...",
                                        "OOO" "OXX" "OXX");
    check_odds(before, {{before, 100}});
}
// clang-format on

TEST_CASE("a fort is one walled floor, with corridors of the width asked for") {
    const FortPlan plan =
        GENERATE(FortPlan{34, 28, 3, 1, 4, 8}, FortPlan{40, 30, 4, 2, 4, 8}, FortPlan{110, 90, 5, 6, 14, 24});
    Random random(1);
    std::int32_t complete = 0;
    for (std::int32_t dug = 0; dug < 60; ++dug) {
        const Fort fort = dig_fort(plan, random);
        REQUIRE(fort.rooms.size() <= plan.rooms);
        complete += fort.rooms.size() == plan.rooms ? 1 : 0;
        REQUIRE(is_walled_in(fort.cells));
        const Mask floor = fort.cells.map([](Masonry cell) -> std::uint8_t { return cell == Masonry::room ? 1 : 0; });
        REQUIRE(floor_swept_by(fort, plan.corridor_width) == floor);
        for (const Box& room : fort.rooms) {
            REQUIRE(std::count_if(fort.rooms.begin(), fort.rooms.end(),
                                  [&](const Box& other) { return other.clipped(room).area() > 0; }) == 1);
        }
    }
    CHECK(complete > 0);
}

TEST_CASE("where no second room fits, digging stops and leaves its dead ends") {
    Random random(2);
    const Fort fort = dig_fort({26, 26, 5, 2, 12, 12}, random);
    REQUIRE(fort.rooms.size() == 1);
    CHECK(fort.dead_ends.size() == 10);
    CHECK(std::count(fort.cells.values().begin(), fort.cells.values().end(), Masonry::room) >
          fort.rooms.front().area());
}

TEST_CASE("nothing is dug where a fort must keep out") {
    const Box yard{{0, 0}, 20, 60};
    Random random(3);
    for (std::int32_t dug = 0; dug < 30; ++dug) {
        const Fort fort = dig_fort({60, 60, 6, 2, 4, 8, {yard}}, random);
        bool trespass = false;
        for (const Cell cell : yard) {
            trespass = trespass || fort.cells[cell] == Masonry::room;
        }
        REQUIRE_FALSE(trespass);
    }
}

TEST_CASE("after decay, a citadel's basins are still joined by canals four cells wide") {
    Random random(4);
    for (std::int32_t dug = 0; dug < 60; ++dug) {
        Fort fort = dig_fort({110, 90, 5, canal_width, 14, 24}, random);
        decay(fort.cells, random);
        const Mask swept = floor_swept_by(fort, 4);
        REQUIRE(std::all_of(fort.rooms.begin(), fort.rooms.end(),
                            [&](const Box& room) { return swept[room.centre()] != 0; }));
    }
}

TEST_CASE("an island fort stands half on land and half in the water") {
    Random random(5);
    std::map<Tile, std::int32_t> forts_with;
    for (std::int32_t built = 0; built < 50; ++built) {
        const Stamp stamp = island_fort(24, random);
        for (const Tile tile : {Tile::paving, Tile::flooded, Tile::land_wall, Tile::sea_wall, Tile::sea_tower,
                                Tile::land_tower, Tile::sunk_rubble, Tile::arch}) {
            forts_with[tile] += holds(stamp, tile) ? 1 : 0;
        }
    }
    for (const auto& [tile, count] : forts_with) {
        CAPTURE(tile);
        CHECK(count >= 45);
    }
}
