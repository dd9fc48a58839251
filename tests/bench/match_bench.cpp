#include "app/storage/recorder.hpp"
#include "app/storage/replay_files.hpp"
#include "match/playback.hpp"
#include "support/bot_match.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"
#include "view/battle_view.hpp"

#include <chrono>
#include <fstream>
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

TEST_CASE("The list of 2,000 replays") {
    const testing::ScratchFolder folder;
    const auto timeline = testing::bot_match(testing::deathmatch_plan(5));
    for (int file = 0; file < 2000; ++file) {
        const app::Path wanted = app::user_folder() / app::replay_folder / (std::to_string(file) + ".bslog");
        app::write_file(app::create_new_file(wanted), timeline->log());
    }
    BENCHMARK("listing them, and reading a page") {
        const std::vector<app::Path> paths = app::list_replays();
        return std::count_if(paths.begin(), paths.begin() + 12,
                             [](const app::Path& path) { return app::summarise_replay(path).end.has_value(); });
    };
}

TEST_CASE("An hour's match") {
    match::Plan plan = testing::deathmatch_plan(60 * 60);
    plan.sea.size = sea::Size::medium;
    match::LocalMatch match(make_setup(plan, {}));
    view::BattleView battle(match.timeline()->setup());
    view::Image picture(view::screen.width, view::screen.height);
    constexpr wire::Tick period = wire::seconds(10 * 60);
    while (!match.shown().finished()) {
        const auto start = std::chrono::steady_clock::now();
        for (wire::Tick tick = 0; tick < period; ++tick) {
            match.advance({});
            battle.observe(match.shown(), match.events());
            battle.draw(picture, {.watch = {wire::ShipId::one}});
        }
        const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
        std::size_t mapped_pages = 0;
        std::size_t resident_pages = 0;
        std::ifstream("/proc/self/statm") >> mapped_pages >> resident_pages;
        std::cout << "minute " << match.shown().tick / wire::seconds(60) << ": " << taken.count() / period
                  << " ms a frame, " << resident_pages * 4 << " KiB resident, of which the log is "
                  << match.timeline()->log().size() / 1024 << '\n';
    }
    REQUIRE(match.shown().tick == 6 * period);
}
