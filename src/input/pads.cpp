#include "input/pads.hpp"

#include <algorithm>

namespace broadside::input {
namespace {

std::size_t port_number(Device pad) {
    return static_cast<std::size_t>(pad) - static_cast<std::size_t>(Device::pad_1);
}

std::string model_of(SDL_GameController* handle) {
    std::array<char, 2 * sizeof(SDL_JoystickGUID) + 1> text{};
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(SDL_GameControllerGetJoystick(handle)), text.data(),
                              static_cast<int>(text.size()));
    return text.data();
}

} // namespace

Pads::Pads() : started_(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0) {}

Pads::~Pads() {
    ports_ = {};
    if (started_) {
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
}

void Pads::plug_in(int sdl_index) {
    if (device_of(SDL_JoystickGetDeviceInstanceID(sdl_index))) {
        return;
    }
    Port pad;
    pad.handle.reset(SDL_GameControllerOpen(sdl_index));
    if (!pad.handle) {
        return;
    }
    pad.model = model_of(pad.handle.get());
    if (const char* serial = SDL_GameControllerGetSerial(pad.handle.get())) {
        pad.serial = serial;
    }

    const auto claim = [&](const Port& port) {
        return std::array{!port.handle, !pad.serial.empty() && port.serial == pad.serial, port.model == pad.model};
    };
    if (Port& best = *std::ranges::max_element(ports_, {}, claim); !best.handle) {
        best = std::move(pad);
    }
}

void Pads::unplug(Device device) {
    ports_[port_number(device)].handle.reset();
}

std::optional<Device> Pads::device_of(SDL_JoystickID instance) const {
    for (const Device device : all_devices) {
        SDL_GameController* handle = handle_of(device);
        if (handle && SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(handle)) == instance) {
            return device;
        }
    }
    return std::nullopt;
}

SDL_GameController* Pads::handle_of(Device device) const {
    return is_pad(device) ? ports_[port_number(device)].handle.get() : nullptr;
}

} // namespace broadside::input
