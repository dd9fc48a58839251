#include "app/storage/replay_files.hpp"
#include "sitting.hpp"
#include "support/bot_match.hpp"
#include "support/virtual_pad.hpp"

// Whole visits to the game, as players make them.

using namespace broadside;
using testing::Sitting;
using testing::VirtualPad;

namespace {

/// The few things that a player does, on one device.
struct Hands {
    std::function<void()> confirm, back, menu, up, down, left, right, torpedo;
};

void play_an_evening(Sitting& at, const Hands& hands) {
    REQUIRE(at.shows("LAN game"));
    hands.confirm();
    REQUIRE(at.shows("Last afloat"));

    // From GO to the row of bots, for one hard one.
    for (const auto& move : {hands.left, hands.up, hands.up, hands.right, hands.up, hands.left, hands.left}) {
        move();
    }
    for (const auto& move : {hands.down, hands.down, hands.down, hands.down, hands.confirm}) {
        move();
    }
    REQUIRE(at.game->last_match());
    REQUIRE(at.setup().seats.size() == 2);
    CHECK(at.setup().seats[1].bot == world::Skill::hard);

    at.wait(3);
    hands.up();
    hands.down();
    CHECK(at.shows("Torpedo ahead"));
    hands.torpedo();
    at.wait(0.2);
    CHECK(at.world().record(wire::ShipId::one).shots == 1);
    CHECK_FALSE(at.shows("Torpedo ahead"));

    at.wait_for_the_end();
    CHECK(at.shows("Accuracy"));
    CHECK(at.shows("Best sinking"));
    const auto first = at.game->last_match();
    hands.confirm();
    at.wait(3);
    REQUIRE(at.game->last_match() != first);
    CHECK(at.setup().seats == first->setup().seats);
    CHECK(at.shows("Steer"));
    CHECK_FALSE(at.shows("Torpedo ahead"));

    for (const auto& move : {hands.menu, hands.down, hands.down, hands.confirm}) {
        move();
    }
    REQUIRE(at.shows("New sea"));
    for (const auto& move : {hands.back, hands.back, hands.confirm}) {
        REQUIRE(at.running);
        move();
    }
    CHECK_FALSE(at.running);
    CHECK(Sitting::files_in("replays") == 2);
}

std::shared_ptr<const match::Timeline> minute_of_battle() {
    static const auto timeline = testing::bot_match(testing::deathmatch_plan(60));
    return timeline;
}

std::string tick_text(wire::Tick tick) {
    return "Tick " + std::to_string(tick);
}

} // namespace

TEST_CASE_METHOD(Sitting, "A keyboard alone goes from launch through battle, results and rematch to quit") {
    launch();
    const auto key = [this](SDL_Scancode code) { return [this, code] { press(code); }; };
    play_an_evening(*this,
                    {key(SDL_SCANCODE_RETURN), key(SDL_SCANCODE_ESCAPE), key(SDL_SCANCODE_ESCAPE), key(SDL_SCANCODE_UP),
                     key(SDL_SCANCODE_DOWN), key(SDL_SCANCODE_LEFT), key(SDL_SCANCODE_RIGHT), key(SDL_SCANCODE_X)});
}

TEST_CASE_METHOD(Sitting, "A pad alone goes from launch through battle, results and rematch to quit") {
    launch();
    VirtualPad pad;
    frame();
    const auto tap = [&](SDL_GameControllerButton button) {
        return [this, &pad, button] {
            pad.tap(button);
            frame();
        };
    };
    play_an_evening(*this, {tap(SDL_CONTROLLER_BUTTON_A), tap(SDL_CONTROLLER_BUTTON_B),
                            tap(SDL_CONTROLLER_BUTTON_START), tap(SDL_CONTROLLER_BUTTON_DPAD_UP),
                            tap(SDL_CONTROLLER_BUTTON_DPAD_DOWN), tap(SDL_CONTROLLER_BUTTON_DPAD_LEFT),
                            tap(SDL_CONTROLLER_BUTTON_DPAD_RIGHT), tap(SDL_CONTROLLER_BUTTON_B)});
}

TEST_CASE_METHOD(Sitting, "A battle against bots is two presses from launch") {
    launch();
    press(SDL_SCANCODE_RETURN, 2);
    REQUIRE(game->last_match());
    CHECK(setup().seats.size() == 4);
    CHECK(setup().chart->extent().x == cells(160));
}

TEST_CASE_METHOD(Sitting, "A mouse alone works the menus") {
    launch();
    click("Battle");
    click("Last afloat");
    click("Tropic");
    CHECK(shows("Arctic"));
    click("Back");
    click("Replays");
    CHECK(shows("No battles yet"));
    click("Back");
    click("Battle");
    click("Last afloat");
    click("Captain");
    for (const char* key : {"J", "X", "Delete", "Q", "OK"}) {
        click(key);
    }
    click({320, 318});
    REQUIRE(game->last_match());
    CHECK(setup().seats[0].name == "JQ");
    CHECK(setup().mode == world::Mode::deathmatch);
}

TEST_CASE_METHOD(Sitting, "Friends join by a press, choose their own ships, and each steers their own") {
    launch();
    VirtualPad pad;
    press(SDL_SCANCODE_RETURN);
    press(SDL_SCANCODE_F);
    pad.tap(SDL_CONTROLLER_BUTTON_A);
    frame();
    press(SDL_SCANCODE_A);
    pad.tap(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    frame();
    pad.tap(SDL_CONTROLLER_BUTTON_START);
    wait(3);

    REQUIRE(game->last_match());
    CHECK(setup().seats[1].ship_class == world::ShipClass::torpedo_boat);
    CHECK(setup().seats[2].ship_class == world::ShipClass::cruiser);
    CHECK(setup().seats[3].bot);
    CHECK(setup().chart->extent().x == cells(80));

    press(SDL_SCANCODE_G);
    CHECK(world().record(wire::ShipId::one).shots == 0);
    CHECK(world().record(wire::ShipId::two).shots == 1);
    CHECK(world().record(wire::ShipId::three).shots == 0);

    SECTION("An unplugged pad pauses the match, and has its ship when it returns") {
        pad.unplug();
        frame();
        const wire::Tick stopped = world().tick;
        wait(1);
        CHECK(shows("pad is unplugged"));
        CHECK(world().tick == stopped);

        pad.plug_in();
        frame();
        pad.tap(SDL_CONTROLLER_BUTTON_START);
        frame();
        pad.tap(SDL_CONTROLLER_BUTTON_B);
        wait(0.1);
        CHECK(world().record(wire::ShipId::three).shots == 1);
    }
}

TEST_CASE_METHOD(Sitting, "Players from the command line share the keyboard, and one with nothing to hold is told") {
    launch(battle(0, 3));
    CHECK(shows("Plug in a pad"));
    VirtualPad pad;
    wait(3);
    CHECK_FALSE(shows("Plug in a pad"));
    pad.tap(SDL_CONTROLLER_BUTTON_B);
    press(SDL_SCANCODE_G);
    CHECK(world().record(wire::ShipId::one).shots == 1);
    CHECK(world().record(wire::ShipId::two).shots == 0);
    CHECK(world().record(wire::ShipId::three).shots == 1);
}

TEST_CASE_METHOD(Sitting, "The telegraph can be rung during the countdown") {
    const auto speed_after = [this](int taps) {
        launch(battle());
        press(SDL_SCANCODE_UP, taps);
        while (world().clock < wire::seconds(1)) {
            frame();
        }
        return length(world().ship(wire::ShipId::one).velocity);
    };
    const Distance at_half = speed_after(0);
    CHECK(speed_after(1) > at_half + 5);
}

TEST_CASE_METHOD(Sitting, "A round ends with its last sinking replayed, and the next one follows") {
    launch(battle(0, 0));
    while (world().phase != world::Phase::interval) {
        wait(0.14);
    }
    wait(1.2);
    CHECK(shows("Replay"));
    CHECK(shows(setup().seat(game->last_match()->sinkings().back().ship).name));
    wait(3);
    CHECK(world().round == 2);
    CHECK_FALSE(shows("Replay"));
}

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
