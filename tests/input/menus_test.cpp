#include "couch.hpp"

namespace broadside::input {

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
                            {MenuAction::confirm, half, false, true},
                            {MenuAction::next, half, false, true},
                            {MenuAction::extra, half, false, true}});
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
    CHECK(menu() == Presses{{MenuAction::escape, Device::right_keys, false, true}});
}

} // namespace broadside::input
