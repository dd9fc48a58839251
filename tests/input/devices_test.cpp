#include "crew/controls.hpp"
#include "input/devices.hpp"
#include "input/sdl_controls.hpp"
#include "support/catch.hpp"
#include "support/virtual_pad.hpp"

#include <rapidcheck.h>

#include <set>

namespace broadside::input {
namespace {

using crew::Controls;
using testing::VirtualPad;
using Presses = std::vector<MenuPress>;

struct Couch {
    Couch() {
        // Real pads on the computer that runs the tests would take the numbers.
        SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x0001/0x0001,0x0001/0x0002");
        devices.open_pads();
    }

    void pump() {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            devices.handle(event);
        }
    }

    void seat(const std::vector<Device>& players) {
        pump();
        devices.set_players(players);
    }

    void send_key(SDL_EventType type, SDL_Scancode scancode, Uint16 modifiers = KMOD_NONE) {
        SDL_Event event{.key = {.type = type, .keysym = {.scancode = scancode, .mod = modifiers}}};
        devices.handle(event);
    }
    void press(SDL_Scancode scancode) { send_key(SDL_KEYDOWN, scancode); }
    void release(SDL_Scancode scancode) { send_key(SDL_KEYUP, scancode); }
    void tap(SDL_Scancode scancode) {
        press(scancode);
        release(scancode);
    }
    void hold_mouse(Uint8 which) { devices.handle({.button = {.type = SDL_MOUSEBUTTONDOWN, .button = which}}); }

    Controls tick(std::size_t player = 0) {
        pump();
        return devices.take_controls(player);
    }

    Presses menu(std::uint32_t now_ms = 0) {
        pump();
        return devices.take_menu_presses(now_ms);
    }

    Devices devices;
};

} // namespace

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

TEST_CASE_METHOD(Couch, "Menu presses name their device, so that any can join") {
    std::array<VirtualPad, 2> pads;
    tap(SDL_SCANCODE_F);
    tap(SDL_SCANCODE_RETURN);
    tap(SDL_SCANCODE_PERIOD);
    send_key(SDL_KEYDOWN, SDL_SCANCODE_RETURN, KMOD_LALT);
    pads[1].tap(SDL_CONTROLLER_BUTTON_A);
    CHECK(menu() == Presses{{MenuAction::confirm, Device::left_keys},
                            {MenuAction::confirm, Device::right_keys},
                            {MenuAction::back, Device::right_keys},
                            {MenuAction::confirm, Device::pad_2}});
    CHECK(devices.label(Device::left_keys, MenuAction::confirm) == "F");
    CHECK(devices.label(Device::pad_2, MenuAction::escape) == "B");
}

TEST_CASE_METHOD(Couch, "A key of neither half belongs to whoever is at the keyboard") {
    const auto [own_key, half] = GENERATE(
        table<SDL_Scancode, Device>({{SDL_SCANCODE_W, Device::left_keys}, {SDL_SCANCODE_UP, Device::right_keys}}));
    for (const SDL_Scancode scancode : {own_key, SDL_SCANCODE_SPACE, SDL_SCANCODE_TAB, SDL_SCANCODE_R}) {
        tap(scancode);
    }
    CHECK(menu() == Presses{{MenuAction::up, half},
                            {MenuAction::confirm, half},
                            {MenuAction::next, half},
                            {MenuAction::extra, half}});
}

TEST_CASE_METHOD(Couch, "Prompts name the weapons that suit the keys being steered with") {
    CHECK(devices.label(Layout::keyboard, Action::guns) == "Z");
    tap(SDL_SCANCODE_A);
    CHECK(devices.label(Layout::keyboard, Action::faster) == "W");
    CHECK(devices.label(Layout::keyboard, Action::guns) == "LEFT CLICK");
    CHECK(devices.label(Layout::keyboard, Action::next_target) == "TAB");
}

TEST_CASE_METHOD(Couch, "A held direction repeats after a pause, and never in a burst") {
    const Presses again{{MenuAction::down, Device::right_keys, true}};
    press(SDL_SCANCODE_RETURN);
    press(SDL_SCANCODE_DOWN);
    CHECK(menu(1000).size() == 2);
    CHECK(menu(1300).empty());
    CHECK(menu(1350) == again);
    CHECK(menu(1400).empty());
    CHECK(menu(9000) == again);
    release(SDL_SCANCODE_DOWN);
    CHECK(menu(20000).empty());
}

TEST_CASE_METHOD(Couch, "Letters make text, and no menu presses, only while typing") {
    const SDL_Event letter{.text = {.type = SDL_TEXTINPUT, .text = "w"}};
    devices.handle(letter);
    devices.set_typing(true);
    tap(SDL_SCANCODE_W);
    tap(SDL_SCANCODE_R);
    devices.handle(letter);
    CHECK(menu().empty());
    CHECK(devices.take_text() == "w");
}

TEST_CASE_METHOD(Couch, "Capturing keeps a press from the menus, except Esc") {
    devices.set_capturing(true);
    tap(SDL_SCANCODE_RETURN);
    tap(SDL_SCANCODE_ESCAPE);
    CHECK(devices.take_captured() == key(SDL_SCANCODE_RETURN));
    CHECK(menu() == Presses{{MenuAction::escape, Device::right_keys}});
}

TEST_CASE_METHOD(Couch, "Binding a key that is in use swaps the two, across the keyboard's halves") {
    Preferences preferences;
    const auto rival = preferences.bindings.bind({Layout::left_keys, Action::guns}, key(SDL_SCANCODE_UP));
    CHECK(rival == Slot{Layout::right_keys, Action::faster});
    devices.set_preferences(preferences);
    seat({Device::left_keys, Device::right_keys});
    press(SDL_SCANCODE_UP);
    press(SDL_SCANCODE_F);
    CHECK(tick(0) == Controls{.guns = true});
    CHECK(tick(1) == Controls{.ahead = true});
    CHECK(menu().front().action == MenuAction::up);

    preferences.bindings.reset(Layout::left_keys);
    CHECK(preferences.bindings == Bindings());
}

TEST_CASE("No rebinding leaves one key with two jobs") {
    REQUIRE(rc::check([](const std::vector<std::array<std::uint8_t, 3>>& changes) {
        Bindings bindings;
        for (const auto& [where, action, code] : changes) {
            bindings.bind({all_layouts[where % 3], all_actions[action % action_count], where / 3 % places_per_binding},
                          key(static_cast<SDL_Scancode>(SDL_SCANCODE_A + code % 26)));
        }
        std::multiset<std::pair<bool, std::string>> used;
        for (const Layout layout : {Layout::keyboard, Layout::left_keys, Layout::right_keys}) {
            for (const Action action : all_actions) {
                for (const Control control : bindings.of(layout, action)) {
                    const std::pair job{layout == Layout::keyboard, name_of(control)};
                    RC_ASSERT(!control || !used.contains(job));
                    used.insert(job);
                }
            }
        }
    }));
}

TEST_CASE("Every key has a name that finds it again") {
    for (int code = SDL_SCANCODE_A; code < SDL_NUM_SCANCODES; ++code) {
        const Control control = key(static_cast<SDL_Scancode>(code));
        REQUIRE(control_named(name_of(control), false) == control);
    }
    CHECK(control_named("a", true) == button(SDL_CONTROLLER_BUTTON_A));
    CHECK_FALSE(can_bind(Layout::keyboard, key(SDL_SCANCODE_ESCAPE)));
    CHECK_FALSE(can_bind(Layout::pad, key(SDL_SCANCODE_A)));
}

} // namespace broadside::input
