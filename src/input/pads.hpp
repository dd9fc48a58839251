#pragma once

#include "input/menu_press.hpp"

#include <SDL.h>

#include <array>
#include <memory>
#include <optional>
#include <string>

namespace broadside::input {

/// SDL's pad support, and which pad has which number.
class Pads {
public:
    Pads();
    ~Pads();
    Pads(const Pads&) = delete;
    Pads& operator=(const Pads&) = delete;

    /// Gives the pad the number that it had before, or else the lowest that is free. A fifth pad gets none.
    void plug_in(int sdl_index);
    void unplug(Device device);

    [[nodiscard]] std::optional<Device> device_of(SDL_JoystickID instance) const;
    /// Null if it is unplugged, or not a pad.
    [[nodiscard]] SDL_GameController* handle_of(Device device) const;

private:
    struct Closer {
        void operator()(SDL_GameController* handle) const { SDL_GameControllerClose(handle); }
    };

    /// The model and serial number stay when the pad goes, to know it again.
    struct Port {
        std::unique_ptr<SDL_GameController, Closer> handle;
        std::string model;
        std::string serial;
    };

    std::array<Port, max_pads> ports_;
    bool started_ = false;
};

} // namespace broadside::input
