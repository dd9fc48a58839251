#include "core/random.hpp"
#include "pictures.hpp"
#include "sea/materials.hpp"
#include "sea/surface.hpp"
#include "sea/survey/river.hpp"
#include "support/catch.hpp"

#include <rapidcheck.h>

#include <algorithm>

using namespace broadside;
using namespace broadside::sea;
using namespace broadside::testing;

namespace {

constexpr Level tenths(std::int32_t count) {
    return static_cast<Level>(count * 25);
}

Level any_level(Random& random) {
    constexpr std::array special{Level::open, Level::closed, Level::full};
    return random.one_in(4) ? special[random.index(special.size())] : static_cast<Level>(random.below(251));
}

Corners corners_in(const Grid<Level>& levels, Cell cell) {
    Neighbourhood around{};
    for (const Cell step : Box::around({}, 1)) {
        const std::int32_t index = (step.y + 1) * 3 + (step.x + 1);
        around[static_cast<std::size_t>(index)] = levels[cell + step];
    }
    return corner_heights(around);
}

/// Where a crate is after drifting for that many ticks.
Vec drifted(const Chart& chart, Vec position, std::int32_t ticks) {
    for (; ticks > 0; --ticks) {
        position += chart.current_at(position);
    }
    return position;
}

} // namespace

TEST_CASE("a corner's height is the weighted mean of the four cells that meet there") {
    struct Row {
        std::array<Level, 4> cells; ///< The first is the cell itself.
        SurfaceHeight height;
    };
    const Row row = GENERATE(Row{{tenths(9), tenths(9), tenths(9), tenths(9)}, full_height * 9 / 10},
                             Row{{tenths(9), tenths(5), Level::open, Level::closed}, full_height * 95 / 120},
                             Row{{tenths(4), tenths(2), Level::closed, Level::closed}, full_height * 3 / 10},
                             Row{{tenths(5), Level::open, Level::open, Level::open}, full_height / 8},
                             Row{{tenths(3), Level::full, Level::open, Level::closed}, full_height},
                             Row{{tenths(8), Level::open, Level::closed, Level::closed}, full_height * 8 / 11},
                             Row{{Level{199}, Level::open, Level::closed, Level::closed}, full_height * 199 / 500});
    for (const Cell corner : Box{{}, 2, 2}) {
        const Cell step{2 * corner.x - 1, 2 * corner.y - 1};
        std::array others{row.cells[1], row.cells[2], row.cells[3]};
        std::sort(others.begin(), others.end());
        do {
            Grid<Level> levels(3, 3, Level{7});
            const Cell centre{1, 1};
            levels[centre] = row.cells[0];
            levels[centre + Cell{step.x, 0}] = others[0];
            levels[centre + Cell{0, step.y}] = others[1];
            levels[centre + step] = others[2];
            CHECK(corners_in(levels, centre)[static_cast<std::size_t>(corner.x + 2 * corner.y)] == row.height);
        } while (std::next_permutation(others.begin(), others.end()));
    }
}

TEST_CASE("neighbours agree about a common corner, and no current is too strong") {
    const bool holds = rc::check([](std::uint64_t seed) {
        Random random(seed);
        for (std::int32_t trial = 0; trial < 50; ++trial) {
            Grid<Level> levels(4, 4);
            std::generate(levels.values().begin(), levels.values().end(), [&] { return any_level(random); });
            std::vector<SurfaceHeight> opinions;
            for (const Cell cell : Box{{1, 1}, 2, 2}) {
                if (is_water(levels[cell])) {
                    const Corners corners = corners_in(levels, cell);
                    const std::int32_t shared = (2 - cell.x) + 2 * (2 - cell.y);
                    opinions.push_back(corners[static_cast<std::size_t>(shared)]);
                    const bool agreed = opinions.back() == opinions.front();
                    RC_ASSERT(agreed);
                    RC_ASSERT(within(current_of(corners), {}, max_current));
                }
            }
        }
    });
    REQUIRE(holds);
}

TEST_CASE("a current runs downhill, faster on a steeper slope") {
    CHECK(current_of({500, 500, 500, 500}) == Vec{});
    CHECK(current_of({740, 500, 740, 500}) == Vec{3, 0});
    CHECK(current_of({500, 980, 500, 980}) == Vec{-6, 0});
    CHECK(current_of({740, 740, 500, 500}) == Vec{0, 3});
    CHECK(current_of({0, 0, full_height, full_height}) == Vec{0, -max_current});
    CHECK(current_of({820, 660, 660, 500}) == Vec{2, 2});
}

TEST_CASE("water is calm, sandbanks are open and land is closed") {
    const Chart chart = chart_with({"~:,.*A"});
    const std::array levels{Level::calm, Level::calm, Level::open, Level::closed, Level::closed, Level::calm};
    for (std::int32_t x = 0; x < 6; ++x) {
        CHECK(chart.levels()[pictured(x, 0)] == levels[static_cast<std::size_t>(x)]);
    }
    CHECK_FALSE(chart.corners(pictured(3, 0)));
    CHECK(chart.corners(pictured(4, 1)) == Corners{full_height / 2, full_height / 2, full_height / 2, full_height / 2});
    CHECK(chart.current_at(centre_of(pictured(4, 1))) == Vec{});
    CHECK(chart.current_at({-5000, 0}) == Vec{});
}

TEST_CASE("a whirlpool draws things in from all round, and a spring drives them off") {
    const Vec centre = centre_of(pictured(10, 5));
    const std::vector<std::string> above(5);
    const auto with = [&](const std::string& row) {
        std::vector<std::string> picture = above;
        picture.push_back(row);
        return chart_with(picture);
    };
    const Chart whirlpool = with("~~~~~~~~~~@");
    const Chart spring = with("~~~~~~~~~~U");
    for (Turn bearing = 0; bearing < full_turn; bearing += degrees(25)) {
        CHECK(within(drifted(whirlpool, centre + towards(Angle{} + bearing, pixels(64)), 600), centre, pixels(8)));
        CHECK_FALSE(within(drifted(spring, centre + towards(Angle{} + bearing, pixels(16)), 600), centre, pixels(64)));
    }
    CHECK(spring.levels()[cell_at(centre)] == Level::full);
}

TEST_CASE("a river carries things from a spring to a whirlpool, and the sea beside it is still") {
    std::vector<std::string> rows(50, std::string(70, '~'));
    constexpr Cell spring{12, 25};
    constexpr Cell whirlpool{58, 25};
    rows[spring.y][spring.x] = 'U';
    rows[whirlpool.y][whirlpool.x] = '@';
    if (GENERATE(false, true)) {
        rows[24].replace(33, 4, "....");
        rows[25].replace(33, 4, "....");
    }
    const Chart chart = chart_from_text(text_of(rows));
    const auto river = river_from(spring, chart.marks().whirlpools, clearance_of(chart.tiles()));
    REQUIRE(river);
    CHECK(within(drifted(chart, (*river)[2], 3000), centre_of(whirlpool), pixels(8)));

    std::int32_t moving = 0;
    for (const Cell cell : Box{{34, 0}, 1, chart.height()}) {
        moving += chart.current_at(centre_of(cell)) != Vec{} ? 1 : 0;
    }
    CHECK(moving >= 5);
    CHECK(moving <= 12);
}

TEST_CASE("a spring that is cut off from the whirlpool feeds no river") {
    std::vector<std::string> rows(30, "~~~~~~~~~~~~~~~~~~~~~~~~~..~~~~~~~~~~~~~~~~~~~~~~~~~");
    rows[15].front() = 'U';
    rows[15].back() = '@';
    const Chart chart = chart_from_text(text_of(rows));
    CHECK(chart.current_at(centre_of({4, 15})).x > 0);
    CHECK(chart.current_at(centre_of({18, 15})) == Vec{});
}

TEST_CASE("a current does not reach through land") {
    std::vector<std::string> picture(21, "~~~.");
    picture[10] = "@~~.";
    const Chart chart = chart_with(picture);
    CHECK(chart.current_at(centre_of(pictured(-5, 10))).x >= 7);
    CHECK(chart.current_at(centre_of(pictured(5, 10))) == Vec{});
}

TEST_CASE("a chart's currents are the slopes of its corners") {
    const Chart chart = chart_with({"@~~~,,~~**~~~~~~~~~~U", "~~~~,..~~*"});
    for (const Cell cell : chart.box()) {
        REQUIRE(chart.current_at(centre_of(cell)) == current_of(chart.corners(cell).value_or(Corners{})));
    }
}

TEST_CASE("the side of ice begins at the water's corners on the shared edge") {
    const Corners water{100, 200, 300, 400};
    CHECK(shore_base(Face::north, water)->corners == Corners{300, 400, 0, 0});
    CHECK(shore_base(Face::south, water)->corners == Corners{0, 0, 100, 200});
    CHECK(shore_base(Face::west, water)->corners == Corners{200, 0, 400, 0});
    CHECK(shore_base(Face::east, water)->corners == Corners{0, 100, 0, 300});
    CHECK_FALSE(shore_base(Face::east, water)->triangle);
}

TEST_CASE("full water makes a face of ice a triangle, or hides it") {
    const Corners water{full_height, full_height, 300, 400};
    CHECK_FALSE(shore_base(Face::south, water));
    CHECK(shore_base(Face::east, water)->triangle);
    CHECK(shore_base(Face::west, water)->triangle);
    CHECK(shore_base(Face::west, water)->corners == Corners{full_height, 0, 400, 0});
    CHECK_FALSE(shore_base(Face::north, water)->triangle);
}
