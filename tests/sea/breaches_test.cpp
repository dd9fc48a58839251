#include "pictures.hpp"
#include "sea/collision.hpp"
#include "support/catch.hpp"

using namespace broadside;
using namespace broadside::sea;
using namespace broadside::testing;

TEST_CASE("shells break walls, arches and ice, and nothing else") {
    const Chart chart = chart_with({"#HA*TX^O"});
    Breaches breaches;
    CHECK(breaches.blast(chart, centre_of(pictured(4, 0)), cells(5)) == 4);
    CHECK(breaches.blast(chart, centre_of(pictured(4, 0)), cells(5)) == 0);
    CHECK(breaches.count() == 4);
    const std::array left{Tile::sunk_rubble, Tile::dry_rubble, Tile::sunk_rubble, Tile::water, Tile::sea_tower};
    for (std::int32_t x = 0; x < 5; ++x) {
        CAPTURE(x);
        CHECK(breaches.tile_at(chart, pictured(x, 0)) == left[static_cast<std::size_t>(x)]);
        CHECK(blocks(chart, breaches, pictured(x, 0), shell_profile) == (x == 4));
        CHECK(blocks(chart, breaches, pictured(x, 0), hull_profile(Draught::deep)) == (x == 1 || x == 4));
    }
}

TEST_CASE("a breach lets the largest hull through a wall") {
    const Chart chart = chart_with({"###########"});
    const Capsule lane{centre_of(pictured(5, -4)), centre_of(pictured(5, 4)), pixels(8)};
    Breaches breaches;
    CHECK_FALSE(is_clear(chart, breaches, lane, Draught::deep));
    breaches.blast(chart, centre_of(pictured(5, 0)), pixels(10));
    CHECK(is_clear(chart, breaches, lane, Draught::deep));
}

TEST_CASE("the digest tells sets of breaches apart, whatever their order") {
    const Chart chart = chart_with({"###"});
    const auto after = [&](std::initializer_list<std::int32_t> columns) {
        Breaches breaches;
        for (const std::int32_t x : columns) {
            breaches.shatter(chart, pictured(x, 0));
        }
        return breaches;
    };
    CHECK(after({0, 2}) == after({2, 0, 2}));
    CHECK(after({0, 2}).digest() != after({0, 1}).digest());
    CHECK(after({0}).digest() != after({}).digest());
}
