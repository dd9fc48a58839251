#include "couch.hpp"

namespace broadside::input {

TEST_CASE_METHOD(Couch, "A lone player may use any device, and prompts follow the last one") {
    VirtualPad pad;
    const std::vector alone{Device::right_keys};
    seat(alone);
    press(SDL_SCANCODE_W);
    tap(SDL_SCANCODE_3);
    hold_mouse(SDL_BUTTON_RIGHT);
    CHECK(devices.layout_of(alone[0], alone) == Layout::keyboard);
    pad.tap(SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
    CHECK(tick() == Controls{.ahead = true, .torpedoes = true, .target = wire::ShipId::three, .next_target = -1});
    CHECK(devices.layout_of(alone[0], alone) == Layout::pad);
}

TEST_CASE_METHOD(Couch, "Two players share a keyboard, and one has all of it") {
    press(SDL_SCANCODE_A);
    press(SDL_SCANCODE_G);
    press(SDL_SCANCODE_UP);
    press(SDL_SCANCODE_SLASH);
    seat({Device::left_keys, Device::right_keys});
    CHECK(tick(0) == Controls{.torpedoes = true, .rudder = -100});
    CHECK(tick(1) == Controls{.ahead = true, .guns = true});

    seat({Device::left_keys, Device::pad_1});
    CHECK(tick(0).ahead);
    CHECK(tick(0).rudder == -100);
    CHECK(tick(1) == Controls{});
}

TEST_CASE_METHOD(Couch, "Whichever key joined the game still fires when its player has the whole keyboard") {
    seat({Device::left_keys});
    tap(GENERATE(SDL_SCANCODE_F, SDL_SCANCODE_SLASH));
    CHECK(tick() == Controls{.guns = true});
}

TEST_CASE_METHOD(Couch, "A tap shorter than a tick counts, once") {
    VirtualPad pad;
    seat({Device::left_keys});
    tap(SDL_SCANCODE_Z);
    tap(SDL_SCANCODE_LEFT);
    pad.tap(SDL_CONTROLLER_BUTTON_X);
    CHECK(tick() == Controls{.guns = true, .use_pickup = true, .rudder = -100});
    CHECK(tick() == Controls{});
}

TEST_CASE_METHOD(Couch, "Two taps within one tick ring the telegraph twice") {
    seat({Device::left_keys});
    tap(SDL_SCANCODE_UP);
    tap(SDL_SCANCODE_UP);
    for (const bool ahead : {true, false, true, false, false}) {
        CHECK(tick().ahead == ahead);
    }
}

TEST_CASE_METHOD(Couch, "Taps in a menu fire nothing when the battle starts") {
    tap(SDL_SCANCODE_SPACE);
    seat({Device::left_keys});
    CHECK(tick() == Controls{});
}

TEST_CASE_METHOD(Couch, "Keys are released when focus is lost") {
    seat({Device::left_keys});
    press(SDL_SCANCODE_D);
    hold_mouse(SDL_BUTTON_LEFT);
    REQUIRE(tick() == Controls{.guns = true, .rudder = 100});
    menu(0);
    devices.handle({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    CHECK(tick() == Controls{});
    CHECK(menu(1000).empty());
}

TEST_CASE_METHOD(Couch, "Keys are bound by position, whatever they type") {
    seat({Device::left_keys});
    devices.handle({.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_W, .sym = SDLK_z}}});
    CHECK(tick() == Controls{.ahead = true});
}

TEST_CASE("Keys are labelled by the layout: AZERTY shows ZQSD") {
    const auto azerty = [](std::uint16_t scancode) -> std::int32_t {
        constexpr std::string_view letters = "qbcdefghijkl,noparstuvzxyw";
        return letters.at(static_cast<std::size_t>(scancode - SDL_SCANCODE_A));
    };
    std::string labels;
    for (const Action action : {Action::faster, Action::port, Action::slower, Action::starboard}) {
        labels += label_of(Bindings().of(Layout::left_keys, action)[0], {azerty});
    }
    CHECK(labels == "ZQSD");

    const auto cyrillic = [](std::uint16_t) -> std::int32_t { return U'ц'; };
    CHECK(label_of(key(SDL_SCANCODE_W), {cyrillic}) == "W");
    CHECK(label_of(button(SDL_CONTROLLER_BUTTON_A), {.playstation = true}) == "CROSS");
}

} // namespace broadside::input
