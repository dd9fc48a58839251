#include "couch.hpp"

namespace broadside::input {

TEST_CASE_METHOD(Couch, "Four pads of one model each steer their own ship") {
    std::array<VirtualPad, 4> pads;
    VirtualPad fifth;
    seat({Device::pad_1, Device::pad_2, Device::pad_3, Device::pad_4});
    fifth.press(SDL_CONTROLLER_BUTTON_A);
    for (std::size_t moved = 0; moved < pads.size(); ++moved) {
        pads[moved].move(SDL_CONTROLLER_AXIS_LEFTX, -100);
        for (std::size_t player = 0; player < pads.size(); ++player) {
            CHECK(tick(player) == Controls{.rudder = player == moved ? -100 : 0});
        }
        pads[moved].move(SDL_CONTROLLER_AXIS_LEFTX, 0);
    }
}

TEST_CASE_METHOD(Couch, "An unplugged pad goes neutral, and takes the same ship when it returns") {
    std::array<VirtualPad, 3> pads;
    seat({Device::pad_1, Device::pad_2, Device::pad_3});
    pads[1].move(SDL_CONTROLLER_AXIS_LEFTX, 100);
    pads[1].move(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 100);
    REQUIRE(tick(1) == Controls{.guns = true, .rudder = 100});
    menu(0);

    pads[1].unplug();
    CHECK(tick(1) == Controls{});
    CHECK(menu(1000).empty());
    CHECK_FALSE(devices.connected(Device::pad_2));

    pads[1].plug_in();
    pads[1].press(SDL_CONTROLLER_BUTTON_B);
    CHECK(tick(1) == Controls{.torpedoes = true});
    CHECK(tick(0) == Controls{});
    CHECK(tick(2) == Controls{});
    CHECK(devices.connected(Device::pad_2));
}

TEST_CASE_METHOD(Couch, "Pads of two models find their own ships in whatever order they return") {
    VirtualPad first(1);
    VirtualPad second(2);
    seat({Device::pad_1, Device::pad_2});
    first.unplug();
    second.unplug();
    pump();
    second.plug_in();
    first.plug_in();
    second.press(SDL_CONTROLLER_BUTTON_A);
    CHECK(tick(0) == Controls{});
    CHECK(tick(1) == Controls{.guns = true});
}

TEST_CASE_METHOD(Couch, "A stick resting 18% off centre moves nothing") {
    VirtualPad pad;
    seat({Device::pad_1});
    for (const int drift : {18, -18}) {
        pad.move(SDL_CONTROLLER_AXIS_LEFTX, drift);
        pad.move(SDL_CONTROLLER_AXIS_LEFTY, drift);
        CHECK(tick() == Controls{});
        CHECK(menu().empty());
    }
    devices.set_preferences({.dead_zone = 5});
    pad.move(SDL_CONTROLLER_AXIS_LEFTX, 18);
    CHECK(tick().rudder > 0);
}

TEST_CASE_METHOD(Couch, "A stick steers in proportion, and a slanting push leaves the telegraph alone") {
    VirtualPad pad;
    seat({Device::pad_1});
    pad.move(SDL_CONTROLLER_AXIS_LEFTX, 60);
    pad.move(SDL_CONTROLLER_AXIS_LEFTY, -50);
    CHECK(tick() == Controls{.rudder = 50});
    pad.move(SDL_CONTROLLER_AXIS_LEFTY, -80);
    CHECK(tick().ahead);
}

TEST_CASE_METHOD(Couch, "Rumble reaches only the player's pad, and can be turned off") {
    std::array<VirtualPad, 2> pads;
    seat({Device::left_keys, Device::pad_2, Device::pad_1});
    devices.rumble(0, 100, 5000);
    devices.rumble(1, 100, 5000);
    CHECK(pads[0].rumble() == 0);
    CHECK(pads[1].rumble() == SDL_MAX_UINT16);
    devices.set_preferences({.rumble = false});
    devices.rumble(2, 100, 5000);
    CHECK(pads[0].rumble() == 0);
}

} // namespace broadside::input
