#pragma once

#include "crew/controls.hpp"
#include "input/devices.hpp"
#include "input/sdl_controls.hpp"
#include "support/catch.hpp"
#include "support/virtual_pad.hpp"

namespace broadside::input {

using crew::Controls;
using testing::VirtualPad;
using Presses = std::vector<MenuPress>;

/// Devices, with hands to work them.
struct Couch {
    Couch() {
        VirtualPad::ignore_real_pads();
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

} // namespace broadside::input
