#include "core/random.hpp"
#include "names.hpp"
#include "support/wild_match.hpp"

#include <set>

namespace {

wire::Bytes noise(std::uint64_t seed) {
    Random dice(seed);
    wire::Bytes bytes(3000);
    std::generate(bytes.begin(), bytes.end(), [&] { return static_cast<std::uint8_t>(dice.next()); });
    return bytes;
}

} // namespace

TEST_CASE("a world copies as plain bytes, and its hash notices a change") {
    STATIC_REQUIRE(std::is_trivially_copyable_v<World>);
    STATIC_REQUIRE(sizeof(World) < 5000);
    const Arena arena(destroyers(4, {{{{30, 30}, 1, 1}, '#'}}));
    std::set<std::uint64_t> hashes{hash(arena.now)};
    const auto differs = [&](auto change) {
        World changed = arena.now;
        change(changed);
        return hashes.insert(hash(changed)).second;
    };
    CHECK(differs([](World& w) { ++w.ship(four).pose.position.y; }));
    CHECK(differs([](World& w) { ++w.ship(two).compartments.back().fire; }));
    CHECK(differs([](World& w) { ++w.record(three).score; }));
    CHECK(differs([](World& w) { w.projectiles.push_back({}); }));
    CHECK(differs([&](World& w) { w.breaches.shatter(*arena.setup.chart, {30, 30}); }));
    CHECK_FALSE(differs([](World& w) { w.provisional = true; }));
}

TEST_CASE("any messages under any valid rules leave a sound world, with no event id used twice") {
    std::ptrdiff_t sinkings = 0;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        const Arena arena = WildMatch(noise(seed)).arena();
        REQUIRE(is_sound(arena));
        std::set<std::uint64_t> ids;
        REQUIRE(std::all_of(arena.events.begin(), arena.events.end(),
                            [&](const Event& event) { return ids.insert(event.id).second; }));
        sinkings += arena.count(EventKind::sunk);
    }
    CHECK(sinkings > 30);
}
