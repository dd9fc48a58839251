#include "jumble.hpp"
#include "pictures.hpp"
#include "sea/generate.hpp"
#include "support/catch.hpp"

#include <rapidcheck.h>

#include <algorithm>
#include <cmath>

using namespace broadside;
using namespace broadside::sea;
using namespace broadside::testing;

namespace {

Vec any_point_near(Vec centre, Distance reach, Random& random) {
    const Distance x = random.between(-reach, reach);
    return centre + Vec{x, random.between(-reach, reach)};
}

/// By trying points all along the line.
double gap_to(const Capsule& capsule, Cell cell) {
    constexpr std::int32_t points = 400;
    double least = 1e9;
    for (std::int32_t point = 0; point <= points; ++point) {
        const Vec offset = capsule.from + scaled(capsule.to - capsule.from, point, points) - centre_of(cell);
        least =
            std::min(least, std::hypot(std::max(0, std::abs(offset.x) - 128), std::max(0, std::abs(offset.y) - 128)));
    }
    return least;
}

bool gets_past(std::string_view obstacle, Profile profile) {
    const Chart chart = chart_with({std::string(obstacle)});
    return !sweep(chart, {}, centre_of(pictured(0, -4)), centre_of(pictured(0, 4)), profile);
}

bool sails_past(std::string_view obstacle, Draught draught) {
    const Chart chart = chart_with({std::string(obstacle)});
    return is_clear(chart, {}, {centre_of(pictured(0, -4)), centre_of(pictured(0, 4)), pixels(4)}, draught);
}

} // namespace

TEST_CASE("height decides what gets past") {
    struct Row {
        std::string_view tile;
        bool shell, torpedo, sight, shallow_hull, deep_hull;
    };
    const Row row = GENERATE(Row{"~", true, true, true, true, true}, Row{"=", true, true, true, true, true},
                             Row{"%", true, true, true, true, true}, Row{":", true, true, true, true, false},
                             Row{",", true, false, true, false, false}, Row{".", true, false, true, false, false},
                             Row{"_", true, false, true, false, false}, Row{";", true, false, true, false, false},
                             Row{"A", false, true, false, false, false}, Row{"*", false, false, true, false, false});
    CAPTURE(row.tile);
    CHECK(gets_past(row.tile, shell_profile) == row.shell);
    CHECK(gets_past(row.tile, torpedo_profile) == row.torpedo);
    CHECK(gets_past(row.tile, sight_profile) == row.sight);
    CHECK(sails_past(row.tile, Draught::shallow) == row.shallow_hull);
    CHECK(sails_past(row.tile, Draught::deep) == row.deep_hull);
}

TEST_CASE("towers, walls, trees, hills, rocks and the lighthouse stop everything") {
    const std::string_view tile = GENERATE("T", "K", "#", "H", "X", "^", "O", "L");
    for (const Profile profile : {shell_profile, torpedo_profile, sight_profile}) {
        CHECK_FALSE(gets_past(tile, profile));
    }
    CHECK_FALSE(sails_past(tile, Draught::shallow));
}

TEST_CASE("an arch is two solids in one cell") {
    CHECK(chart_with({"A"}).terrain().solids_at(pictured(0, 0)).size() == 2);
}

TEST_CASE("nothing slips through a diagonal gap") {
    const Vec corner{cells(pictured(1, 1).x), cells(pictured(1, 1).y)};
    const auto [picture, way] = GENERATE(std::pair{std::vector<std::string>{"#~", "~#"}, Vec{100, -100}},
                                         std::pair{std::vector<std::string>{"~#", "#~"}, Vec{100, 100}});
    const Chart chart = chart_with(picture);
    for (const Vec step : {way, -way, way * 9}) {
        const auto hit = sweep(chart, {}, corner - step, corner + step, shell_profile);
        REQUIRE(hit);
        CHECK(hit->point == corner);
        CHECK_FALSE(is_clear(chart, {}, {corner - step, corner + step, 0}, Draught::shallow));
    }
}

TEST_CASE("the chart's edge stops shots and hulls") {
    const Chart chart = chart_with({});
    const auto hit = sweep(chart, {}, {300, 2000}, {-300, 2000}, shell_profile);
    REQUIRE(hit);
    CHECK(hit->point == Vec{0, 2000});
    const auto touch = contact(chart, {}, {{100, 2000}, {900, 2000}, 160}, Draught::shallow);
    REQUIRE(touch);
    CHECK(touch->push.y == 0);
    CHECK(touch->push.x >= 60);
    CHECK(touch->push.x < 70);
}

TEST_CASE("a sweep stops at the first cell that a plain search finds on its path") {
    const bool holds = rc::check([](std::uint64_t seed) {
        Jumble jumble(seed);
        const Chart chart = jumble.chart();
        for (const Profile profile : {shell_profile, torpedo_profile, sight_profile, hull_profile(Draught::deep)}) {
            const Vec from = any_point_near(centre_of(any_cell(chart.box(), jumble.random)), 127, jumble.random);
            const Vec to = any_point_near(from, cells(jumble.random.between(1, 20)), jumble.random);
            const auto hit = sweep(chart, {}, from, to, profile);
            if (hit) {
                RC_ASSERT(jumble.stops(hit->cell, profile));
                RC_ASSERT(gap_to({hit->point, hit->point}, hit->cell) <= 2);
            }
            // Points are rounded, so only those well inside a cell count.
            const Vec end = hit ? hit->point : to;
            for (std::int32_t point = 0; point < 100; ++point) {
                const Vec on_path = from + scaled(end - from, point, 100);
                const bool well_inside = cell_at(on_path - Vec{3, 3}) == cell_at(on_path + Vec{3, 3});
                const bool passed_through = end != from && well_inside && jumble.stops(cell_at(on_path), profile);
                RC_ASSERT(!passed_through);
            }
        }
    });
    REQUIRE(holds);
}

TEST_CASE("a hull touches what a plain search says it does, and the push frees it from that cell") {
    constexpr double tolerance = 8;
    const Chart chart = generate({1, Size::small, GENERATE(Biome::tropic, Biome::citadel)});
    const Breaches none;
    Random random(1);
    std::int32_t touches = 0;
    for (std::int32_t trial = 0; trial < 600; ++trial) {
        const Vec from = any_point_near(centre_of(any_cell(chart.box(), random)), 127, random);
        const Capsule capsule{from, any_point_near(from, cells(trial % 10), random), random.between(128, 256)};
        double nearest = 1e9;
        for (const Cell cell : Box::spanning(cell_at(capsule.from), cell_at(capsule.to)).grown(2)) {
            nearest = blocks(chart, none, cell, hull_profile(Draught::deep)) ? std::min(nearest, gap_to(capsule, cell))
                                                                             : nearest;
        }
        const auto touch = contact(chart, none, capsule, Draught::deep);
        REQUIRE(is_clear(chart, none, capsule, Draught::deep) == !touch);
        REQUIRE((touch ? nearest < capsule.radius + tolerance : nearest > capsule.radius - tolerance));
        if (touch) {
            ++touches;
            REQUIRE(gap_to({capsule.from + touch->push, capsule.to + touch->push}, touch->cell) >
                    capsule.radius - tolerance);
        }
    }
    CHECK(touches > 100);
}

TEST_CASE("sea room is never more than the true distance to an obstacle") {
    const Chart chart = chart_with({"O"});
    for (const Cell cell : chart.box()) {
        for (const Vec inside : {Vec{0, 0}, Vec{255, 0}, Vec{0, 255}, Vec{255, 255}}) {
            const Vec point = Vec{cells(cell.x), cells(cell.y)} + inside;
            const Vec far_side = chart.extent() - point;
            const Vec offset = point - centre_of(pictured(0, 0));
            const Distance to_rock =
                length({std::max(0, std::abs(offset.x) - 128), std::max(0, std::abs(offset.y) - 128)});
            REQUIRE(chart.sea_room(point) <= std::min({to_rock, point.x, point.y, far_side.x, far_side.y}));
        }
    }
    CHECK(chart.sea_room(centre_of(pictured(20, 5))) > pixels(120));
}
