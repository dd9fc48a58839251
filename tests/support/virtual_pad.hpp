#pragma once

#include <SDL.h>

#include <stdexcept>

namespace broadside::testing {

/// A pad that SDL takes for a real one, plugged in for as long as this lives. Pad support must be started first.
/// Each change is in SDL's event queue on return.
class VirtualPad {
public:
    explicit VirtualPad(Uint16 model = 1) : model_(model) {
        // Tests have no window to hold the focus.
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        plug_in();
    }
    ~VirtualPad() { unplug(); }
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;

    /// Those on the computer that runs the tests would take the numbers. Call it before pad support starts.
    static void ignore_real_pads() {
        SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x0001/0x0001,0x0001/0x0002");
    }

    void plug_in() {
        SDL_VirtualJoystickDesc description{};
        description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
        description.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
        description.naxes = SDL_CONTROLLER_AXIS_MAX;
        description.nbuttons = SDL_CONTROLLER_BUTTON_MISC1;
        description.vendor_id = 1;
        description.product_id = model_;
        description.userdata = this;
        description.Rumble = [](void* pad, Uint16 low, Uint16) {
            static_cast<VirtualPad*>(pad)->rumble_ = low;
            return 0;
        };
        // Opened as a pad, so that SDL reports its buttons even before the game has seen it arrive.
        pad_ = SDL_GameControllerOpen(SDL_JoystickAttachVirtualEx(&description));
        if (!pad_) {
            throw std::runtime_error(SDL_GetError());
        }
        move(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 0);
        move(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0);
    }

    void unplug() {
        for (int index = 0; pad_ && index < SDL_NumJoysticks(); ++index) {
            if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(joystick())) {
                SDL_GameControllerRumble(pad_, 0, 0, 0);
                SDL_JoystickDetachVirtual(index);
                SDL_GameControllerClose(pad_);
                pad_ = nullptr;
            }
        }
    }

    void press(SDL_GameControllerButton button) { set(button, SDL_PRESSED); }
    void release(SDL_GameControllerButton button) { set(button, SDL_RELEASED); }
    void tap(SDL_GameControllerButton button) {
        press(button);
        release(button);
    }

    /// From -100 to 100 for a stick, and from 0 for a trigger.
    void move(SDL_GameControllerAxis axis, int percent) {
        const int across = axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT ? 2 * percent - 100 : percent;
        SDL_JoystickSetVirtualAxis(joystick(), axis, static_cast<Sint16>(across * SDL_JOYSTICK_AXIS_MAX / 100));
        SDL_JoystickUpdate();
    }

    /// The speed last asked of the heavy motor.
    [[nodiscard]] Uint16 rumble() const { return rumble_; }

private:
    [[nodiscard]] SDL_Joystick* joystick() const { return SDL_GameControllerGetJoystick(pad_); }

    void set(SDL_GameControllerButton button, Uint8 state) {
        SDL_JoystickSetVirtualButton(joystick(), button, state);
        SDL_JoystickUpdate();
    }

    Uint16 model_;
    SDL_GameController* pad_ = nullptr;
    Uint16 rumble_ = 0;
};

} // namespace broadside::testing
