#include "app/storage/replay_files.hpp"
#include "sitting.hpp"
#include "support/bot_match.hpp"

// The list of replays, and the viewer.

using namespace broadside;
using testing::Sitting;

namespace {

std::shared_ptr<const match::Timeline> minute_of_battle() {
    static const auto timeline = testing::bot_match(testing::deathmatch_plan(60));
    return timeline;
}

std::string tick_text(wire::Tick tick) {
    return "Tick " + std::to_string(tick);
}

} // namespace

TEST_CASE_METHOD(Sitting, "The viewer pauses, steps, changes speed, seeks and follows") {
    const auto timeline = minute_of_battle();
    const auto sinkings = timeline->sinkings();
    REQUIRE(sinkings.size() >= 2);
    launch({.start = app::ReplayStart{timeline}});
    press(SDL_SCANCODE_RETURN);
    constexpr int track_y = 317;
    click({12, track_y});
    REQUIRE(shows("0:00/1:00"));

    SECTION("Single steps") {
        press(SDL_SCANCODE_RIGHT, 12);
        press(SDL_SCANCODE_LEFT);
        wait(1);
        CHECK(shows(tick_text(11)));
    }
    SECTION("From a quarter of real time to sixteen times") {
        const auto [key, label, ticks] = GENERATE(
            table<SDL_Scancode, const char*, int>({{SDL_SCANCODE_DOWN, "0.25x", 30}, {SDL_SCANCODE_UP, "16x", 1920}}));
        press(key, 6);
        press(SDL_SCANCODE_RETURN);
        wait(2 - 1.0 / 60);
        CHECK(shows(label));
        CHECK(shows(tick_text(ticks)));
    }
    SECTION("Scrubbing both ways") {
        set_button({474, track_y}, true);
        CHECK(shows("0:45/1:00"));
        drag_to({166, 100});
        CHECK(shows("0:15/1:00"));
    }
    SECTION("Next and previous sinking") {
        press(SDL_SCANCODE_PAGEDOWN, 2);
        CHECK(shows(tick_text(sinkings[1].tick - wire::seconds(3))));
        press(SDL_SCANCODE_PAGEUP);
        CHECK(shows(tick_text(sinkings[0].tick - wire::seconds(3))));
    }
    SECTION("Screenshots never replace each other") {
        press(SDL_SCANCODE_F12, 2);
        CHECK(files_in("screenshots") == 2);
        CHECK(shows("Screenshot saved"));
    }
}

TEST_CASE_METHOD(Sitting, "The viewer's camera follows any ship, or roams") {
    launch({.start = app::ReplayStart{testing::bot_match({.time_limit = wire::seconds(5)})}});
    press(SDL_SCANCODE_RETURN);
    const auto sea = [this] { return cropped(game->picture(), {200, 100, 240, 120}); };
    for (const world::Seat& seat : setup().seats) {
        const view::Image before = sea();
        press(SDL_SCANCODE_DELETE);
        CHECK(shows(seat.name));
        CHECK_FALSE(sea() == before);
    }
    press(SDL_SCANCODE_DELETE);
    REQUIRE(shows("Roam"));
    const view::Image still = sea();
    wait(0.2);
    CHECK(sea() == still);
    for (const SDL_Scancode key : {SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT}) {
        press(key);
    }
    CHECK_FALSE(sea() == still);
}

TEST_CASE_METHOD(Sitting, "The viewer says when a log is unfinished or damaged, and plays what there is") {
    wire::Bytes log = testing::log_of(*minute_of_battle());
    const bool cut = GENERATE(true, false);
    if (cut) {
        log.resize(log.size() - 5000);
    } else {
        log[log.size() - 5000] ^= 1U;
    }
    const auto timeline = std::make_shared<const match::Timeline>(log);
    launch({.start = app::ReplayStart{timeline}});
    CHECK(shows(cut ? "Unfinished" : "Damaged"));
    click({627, 317});
    wait(1);
    CHECK(shows(tick_text(timeline->ticks())));
}

TEST_CASE_METHOD(Sitting, "The list of 2,000 replays has the newest first, and opens what is chosen") {
    const app::Path replays = app::user_folder() / "replays";
    std::filesystem::create_directories(replays);
    const auto long_ago = std::filesystem::file_time_type::clock::now() - std::chrono::hours(1);
    app::write_file(replays / "old.bslog", app::as_bytes("not a log"));
    std::filesystem::last_write_time(replays / "old.bslog", long_ago);
    for (int copy = 0; copy < 1998; ++copy) {
        std::filesystem::create_hard_link(replays / "old.bslog", replays / (std::to_string(copy) + ".bslog"));
    }
    app::write_file(replays / "2027-03-04_20-15-00.bslog", minute_of_battle()->log());

    launch();
    click("Replays");
    CHECK(shows("1 of 2000"));
    CHECK(shows("2027-03-04 20:15"));
    CHECK(shows("Petrel"));
    press(SDL_SCANCODE_RIGHT, 2);
    press(SDL_SCANCODE_RETURN);
    CHECK(shows("29 of 2000"));
    CHECK_FALSE(game->last_match());
    press(SDL_SCANCODE_PAGEUP, 3);
    press(SDL_SCANCODE_RETURN);
    REQUIRE(game->last_match());
    CHECK(hash(world()) == hash(minute_of_battle()->world()));
}
