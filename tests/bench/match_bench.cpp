#include "match/playback.hpp"
#include "support/bot_match.hpp"
#include "support/catch.hpp"

#include <chrono>
#include <iostream>

using namespace broadside;

TEST_CASE("Starting a match") {
    std::uint64_t seed = 0;
    for (const sea::Size size : {sea::Size::medium, sea::Size::huge}) {
        BENCHMARK("from GO to the end of the first tick, " + std::string(name_of(size))) {
            match::LocalMatch match(match::make_setup({.sea = {++seed, size}}, {}));
            match.advance({});
            return match.shown().tick;
        };
    }
}

TEST_CASE("Seeking in a 30-minute match") {
    const auto timeline = testing::bot_match(testing::deathmatch_plan(30 * 60));
    match::Playback playback(timeline);
    std::chrono::duration<double, std::milli> slowest{};
    // Going backward makes every seek start from a keyframe.
    for (wire::Tick tick = timeline->ticks(); tick >= 0; tick -= 97) {
        const auto start = std::chrono::steady_clock::now();
        playback.seek(tick);
        slowest = std::max<decltype(slowest)>(slowest, std::chrono::steady_clock::now() - start);
        REQUIRE(playback.tick() == tick);
    }
    std::cout << "slowest seek: " << slowest.count() << " ms\n";
}
