#include "sitting.hpp"
#include "support/virtual_pad.hpp"
#include "view/scenery/overview.hpp"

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

TEST_CASE_METHOD(Sitting, "A lone captain who strays across the keyboard does not become two") {
    launch();
    for (const SDL_Scancode key : {SDL_SCANCODE_RETURN, SDL_SCANCODE_W, SDL_SCANCODE_S, SDL_SCANCODE_SPACE}) {
        press(key);
    }
    REQUIRE(game->last_match());
    CHECK(setup().seats[1].bot);
}

TEST_CASE_METHOD(Sitting, "The muster's map shows each ship where she will start") {
    launch();
    press(SDL_SCANCODE_RETURN);
    constexpr view::Rect map{233, 169, 174, 104};
    const view::Image preview = cropped(game->picture(), map);
    press(SDL_SCANCODE_RETURN);

    const view::Image chart = view::overview_of(*setup().chart, 162, 92);
    const view::Point corner = centred(chart, {87, 53});
    for (const wire::ShipId ship : setup().ships()) {
        const Vec start = world().ship(ship).pose.position;
        const Vec extent = setup().chart->extent();
        const view::Point at{start.x * chart.width() / extent.x, start.y * chart.height() / extent.y};
        CHECK(cropped(preview, view::Rect{-2, -2, 5, 5}.moved(corner + at)) ==
              cropped(view::pennant(ship), {4, 4, 5, 5}));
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
        REQUIRE(wait_until([this] { return world().clock >= wire::seconds(1); }, frame_time));
        return length(world().ship(wire::ShipId::one).velocity);
    };
    const Distance at_half = speed_after(0);
    CHECK(speed_after(1) > at_half + 5);
}

TEST_CASE_METHOD(Sitting, "A round ends with its last sinking replayed, and the next one follows") {
    launch(battle(0, 0));
    REQUIRE(wait_until([this] { return world().phase == world::Phase::interval; }));
    wait(1.2);
    CHECK(shows("Replay"));
    CHECK(shows(setup().seat(game->last_match()->sinkings().back().ship).name));
    wait(3);
    CHECK(world().round == 2);
    CHECK_FALSE(shows("Replay"));
}
