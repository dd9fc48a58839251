#include "core/angle.hpp"
#include "core/fixed_list.hpp"
#include "core/random.hpp"
#include "support/catch.hpp"

#include <rapidcheck.h>

#include <cmath>
#include <numbers>

using namespace broadside;

TEST_CASE("The square root is rounded down") {
    REQUIRE(rc::check([] {
        const auto root = *rc::gen::resize(100, rc::gen::inRange<std::int64_t>(1, 2'000'000'000));
        RC_ASSERT(square_root(root * root) == root);
        RC_ASSERT(square_root(root * root - 1) == root - 1);
        RC_ASSERT(square_root(root * root + 2 * root) == root);
    }));
}

TEST_CASE("Angles run clockwise from north") {
    CHECK(towards(Angle{}, 100) == Vec{0, -100});
    CHECK(towards(Angle::from_heading(64), 100) == Vec{100, 0});
    CHECK(angle_of({0, 5}).heading() == 128);
    CHECK(angle_of({-5, 0}).heading() == 192);
    CHECK(Angle::from_heading(2) - Angle::from_heading(254) == 4 * 256);
}

TEST_CASE("Integer trigonometry agrees with the real thing all the way round") {
    for (Turn turn = 0; turn < full_turn; turn += 37) {
        const Angle angle = Angle{} + turn;
        const double radians = turn * 2 * std::numbers::pi / full_turn;
        const Vec v = towards(angle, 10'000);
        REQUIRE(std::hypot(v.x - 10'000 * std::sin(radians), v.y + 10'000 * std::cos(radians)) < 9);
        REQUIRE(std::abs(angle_of(v) - angle) < degrees(1) / 5);
    }
}

TEST_CASE("Positions off the north-west edge are in no cell of the chart") {
    CHECK(cell_at({-1, 255}) == Cell{-1, 0});
    CHECK(cell_at(centre_of({3, 4})) == Cell{3, 4});
}

TEST_CASE("Draws are even, and streams of one seed differ") {
    Random random(7);
    std::array<int, 6> counts{};
    for (int i = 0; i < 60'000; ++i) {
        ++counts.at(random.index(counts.size()));
    }
    for (const int count : counts) {
        CHECK(std::abs(count - 10'000) < 400);
    }
    CHECK(Random(7, 0).next() != Random(7, 1).next());
}

TEST_CASE("A fixed list refuses to overflow and erases in order") {
    FixedList<int, 3> list;
    for (const int value : {1, 2, 3}) {
        CHECK(list.push_back(value));
    }
    CHECK_FALSE(list.push_back(4));
    list.erase_if([](int value) { return value == 2; });
    CHECK(std::vector(list.begin(), list.end()) == std::vector{1, 3});
}
