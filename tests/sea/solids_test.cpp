#include "jumble.hpp"
#include "support/catch.hpp"

#include <rapidcheck.h>

using namespace broadside;
using namespace broadside::sea;

TEST_CASE("the index agrees with a plain search") {
    const bool holds = rc::check([](std::uint64_t seed) {
        const Jumble jumble(seed);
        const Terrain terrain = Terrain::build(jumble.ground, jumble.placed);
        std::int32_t faults = 0;
        for (const Cell cell : jumble.ground.box()) {
            const std::span<const Solid> found = terrain.solids_at(cell);
            const bool same = std::vector(found.begin(), found.end()) == jumble.solids_at(cell);
            faults += same && terrain.ground_at(cell) == jumble.ground[cell] ? 0 : 1;
        }
        RC_ASSERT(faults == 0);
    });
    REQUIRE(holds);
}

TEST_CASE("the index is sparse, and padded to whole blocks") {
    const Solid low{-3, 2, Flags::standable};
    const Solid high{4, 8, Flags::blocks_shots};
    const std::array placed{PlacedSolid{{65, 17}, low}, PlacedSolid{{2, 1}, high}, PlacedSolid{{65, 17}, high}};
    const Terrain terrain = Terrain::build(Grid<Ground>(70, 20), placed);
    CHECK(terrain.base.size() == 2 * 64 * 64);
    CHECK(terrain.first_index == std::vector<std::uint32_t>{1, 0, 0, 0, 0, 0, 0, 0, 0, 257});
    REQUIRE(terrain.second_index.size() == 2 * 16 * 16);
    CHECK(terrain.second_index[16 + 2] == Terrain::Run{0, 1});
    CHECK(terrain.second_index[256 + 16 + 1] == Terrain::Run{1, 2});
    CHECK(terrain.solids == std::vector{high, low, high});
    CHECK(static_cast<int>(Flags::standable) == 0x01);
}

TEST_CASE("statics are listed by block, with one more offset to close the list") {
    const Static hut{Graphic::hut, {11, 13}, -2, 700};
    const Static palm{Graphic::palm, {7, 0}, 3, 1};
    const Statics statics = Statics::build({{}, 17, 14}, std::array{hut, palm});
    CHECK(statics.index == std::vector<std::uint32_t>{0, 1, 1, 1, 1, 2, 2});
    CHECK(statics.records == std::vector<Statics::Record>{{Graphic::palm, 0x70, 3, 1}, {Graphic::hut, 0x35, -2, 700}});
    CHECK(statics.within({{}, 17, 14}) == std::vector{palm, hut});
    CHECK(statics.within({{8, 0}, 9, 13}).empty());
    CHECK(statics.within({{-30, -30}, 99, 99}) == std::vector{palm, hut});
    CHECK(statics.within({{40, 0}, 9, 9}).empty());
}
