#include "fair_seas.hpp"
#include "pictures.hpp"
#include "sea/generate.hpp"
#include "support/catch.hpp"
#include "support/pinned_charts.hpp"

#include <map>

using namespace broadside;
using namespace broadside::sea;
using namespace broadside::testing;

namespace {

/// Consecutive seeds go through every size and biome.
SeaSpec spec_for(std::uint64_t seed) {
    return {seed, all_sizes[seed % all_sizes.size()], all_biomes[seed % all_biomes.size()]};
}

/// Returns the widest spreads that it met.
Fairness check_fair(std::uint64_t seeds) {
    Fairness worst;
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        const Chart chart = generate(spec_for(seed));
        const Fairness fairness = FairnessJudge(chart).judge();
        CAPTURE(seed, fairness.fault, fairness.rival_spread, fairness.middle_spread);
        CHECK(fairness.fault.empty());
        worst.rival_spread = std::max(worst.rival_spread, fairness.rival_spread);
        worst.middle_spread = std::max(worst.middle_spread, fairness.middle_spread);
    }
    return worst;
}

std::int32_t count_in(const Box& area, auto suits) {
    std::int32_t count = 0;
    for (const Cell cell : area) {
        count += suits(cell) ? 1 : 0;
    }
    return count;
}

/// The spawns' box, and half a gun's reach round it.
Box fighting_ground(const Chart& chart) {
    Box box;
    for (const Spawn& spawn : chart.marks().spawns) {
        box = box.including(spawn.cell);
    }
    return box.grown(10).clipped(chart.box());
}

} // namespace

TEST_CASE("seas are fair") {
    check_fair(72);
}

TEST_CASE("ten thousand seas are fair", "[.soak]") {
    const Fairness worst = check_fair(10'000);
    WARN("widest spreads: " << worst.rival_spread << " to a rival, " << worst.middle_spread << " to the middle");
}

TEST_CASE("the judge of fairness finds faults") {
    const auto fault_with = [](const std::vector<std::string>& picture) {
        const Chart chart = chart_with(picture);
        return FairnessJudge(chart).judge().fault;
    };
    CHECK_THAT(fault_with({}), mentions("no room to turn"));
    CHECK_THAT(fault_with({"L"}), mentions("unequal ways to the middle"));
    CHECK_THAT(fault_with({":::::", ":~~~:", ":~+~:", ":~~~:", ":::::"}), mentions("cut off"));
}

TEST_CASE("generated charts are the same on every system") {
    for (const PinnedChart& pinned : pinned_charts) {
        CAPTURE(name_of(pinned.spec.size), name_of(pinned.spec.biome));
        CHECK(hash_of_chart(pinned.spec) == pinned.hash);
    }
}

TEST_CASE("a sea has the size and biome asked for, and each seed gives another") {
    const std::array boxes{Box{{}, 80, 45}, Box{{}, 160, 90}, Box{{}, 200, 125}, Box{{}, 256, 256}};
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        const SeaSpec spec = spec_for(seed);
        const Chart chart = generate(spec);
        CHECK(chart.box() == boxes[seed]);
        CHECK(chart.biome() == spec.biome);
        CHECK(chart.tiles()[chart.marks().lighthouse] == Tile::lighthouse);
        CHECK_FALSE(chart == generate({seed + (std::uint64_t{1} << 40), spec.size, spec.biome}));
        CHECK(biome_named(name_of(spec.biome)) == spec.biome);
    }
}

TEST_CASE("what decides a fight turns up where ships fight") {
    constexpr std::int32_t seas = 20;
    const Size size = GENERATE(Size::small, Size::medium);
    const auto [biome, expected] =
        GENERATE(std::pair{Biome::tropic, std::vector{Tile::tree, Tile::reef, Tile::sandbank, Tile::sea_wall,
                                                      Tile::sea_tower, Tile::arch}},
                 std::pair{Biome::arctic, std::vector{Tile::tree, Tile::ice, Tile::reef}},
                 std::pair{Biome::citadel, std::vector{Tile::flooded, Tile::sea_wall, Tile::sea_tower, Tile::arch}});
    std::map<Tile, std::int32_t> seas_with;
    for (std::uint64_t seed = 0; seed < seas; ++seed) {
        const Chart chart = generate({seed, size, biome});
        const Box ground = fighting_ground(chart);
        for (const Tile tile : expected) {
            seas_with[tile] += count_in(ground, [&](Cell cell) { return chart.tiles()[cell] == tile; }) > 0 ? 1 : 0;
        }
        CAPTURE(name_of(size), name_of(biome), seed);
        CHECK(count_in(ground, [&](Cell cell) { return length(chart.current_at(centre_of(cell))) >= 5; }) > 300);
        CHECK(count_in(ground, [&](Cell cell) { return chart.sea_room(centre_of(cell)) >= pixels(24); }) >
              ground.area() / 6);
        CHECK(chart.marks().pickups.size() >= 6);
        CHECK_FALSE(chart.marks().springs.empty());
    }
    for (const auto& [tile, count] : seas_with) {
        CAPTURE(name_of(size), name_of(biome), tile);
        CHECK(count >= seas * 2 / 3);
    }
}

TEST_CASE("small seas differ in where the lighthouse stands") {
    const Biome biome = GENERATE(from_range(all_biomes));
    Box sites;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        sites = sites.including(generate({seed, Size::small, biome}).marks().lighthouse);
    }
    CHECK(sites.width > 10);
    CHECK(sites.height > 10);
}

TEST_CASE("every screenful of a huge sea has something to look at") {
    const Chart chart = generate({7, Size::huge, GENERATE(from_range(all_biomes))});
    const Box screen = box_of(Size::small);
    for (const Cell step : Box{{}, 12, 14}) {
        const Box view{{step.x * 16, step.y * 16}, screen.width, screen.height};
        CHECK(count_in(view, [&](Cell cell) { return chart.tiles()[cell] != Tile::water; }) > screen.area() / 40);
    }
}

TEST_CASE("on a small sea, spawns and pickup points keep clear of the HUD") {
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        const Marks marks = generate({seed, Size::small, spec_for(seed).biome}).marks();
        CHECK(std::all_of(marks.spawns.begin(), marks.spawns.end(), [](Spawn spawn) { return spawn.cell.y >= 10; }));
        CHECK(std::all_of(marks.pickups.begin(), marks.pickups.end(), [](Cell cell) { return cell.y >= 4; }));
    }
}
