#include "input/devices.hpp"

#include "input/helm_reading.hpp"
#include "input/menu_map.hpp"
#include "input/menu_queue.hpp"
#include "input/pads.hpp"
#include "input/sdl_controls.hpp"

#include <algorithm>
#include <utility>

namespace broadside::input {
namespace {

/// Worn and round-gated sticks stop short of the end.
constexpr int stick_end_percent = 92;

/// Where the keyboard's and the mouse's switches are kept.
constexpr Device keyboard_device = Device::left_keys;

int travel_beyond(int dead_zone, int axis_value) {
    const int percent = axis_value * 100 / SDL_JOYSTICK_AXIS_MAX;
    return std::clamp((percent - dead_zone) * full_travel / (stick_end_percent - dead_zone), 0, full_travel);
}

std::int32_t keycode_in_use(std::uint16_t scancode) {
    return SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(scancode));
}

} // namespace

struct Devices::State {
    Preferences preferences;
    std::optional<Pads> pads;
    std::array<Switches, all_devices.size()> switches;
    std::vector<Device> players;
    MenuQueue menu;
    Device last_used = Device::right_keys;
    Device last_half = Device::right_keys;
    /// Which column of the keyboard's bindings was last steered with.
    std::size_t steering_place = 0;
    Device last_pad = Device::pad_1;
    bool typing = false;
    std::string text;
    bool capturing = false;
    std::optional<Control> captured;

    Switches& switches_of(Device device) {
        return switches[static_cast<std::size_t>(is_pad(device) ? device : keyboard_device)];
    }

    [[nodiscard]] SDL_GameController* handle_of(Device device) const {
        return pads ? pads->handle_of(device) : nullptr;
    }

    [[nodiscard]] std::optional<MenuAction> menu_action(Control control) const {
        if (control.kind == Control::Kind::key) {
            return key_action(preferences.bindings, control, typing);
        }
        return pad_action(control); // None for the mouse: the screens follow the pointer themselves.
    }

    void move(Device device, Control control, int travel, bool reaches_menus = true) {
        if (switches_of(device).move(control, travel)) {
            press(device, control, reaches_menus ? menu_action(control) : std::nullopt);
        } else if (!switches_of(device).down(control)) {
            menu.release(device, control);
        }
    }

    void press(Device device, Control control, std::optional<MenuAction> action) {
        if (capturing && !(action && MenuPress{*action}.opens_menu())) {
            captured = captured.value_or(control);
            return;
        }
        note_use(device, control);
        if (!action) {
            return;
        }
        const MenuPress made{*action, last_used, false, !is_pad(device) && !half_with(preferences.bindings, control)};
        menu.push(made);
        if (*action <= MenuAction::right || (typing && control == key(SDL_SCANCODE_BACKSPACE))) {
            menu.hold(made, control);
        }
    }

    void note_use(Device device, Control control) {
        if (is_pad(device)) {
            last_used = last_pad = device;
            return;
        }
        // A key of neither half goes to whoever is at the keyboard, or it would seat a second captain.
        last_half = typing ? last_half : half_with(preferences.bindings, control).value_or(last_half);
        last_used = last_half;
        if (const auto slot = preferences.bindings.find(Layout::keyboard, control);
            slot && slot->action <= Action::starboard && !typing) {
            steering_place = slot->place;
        }
    }

    void handle_key(const SDL_KeyboardEvent& event) {
        // Alt+Enter and Alt+Tab are for the window.
        const bool shortcut = (event.keysym.mod & (KMOD_ALT | KMOD_GUI)) != 0;
        if (event.repeat == 0) {
            move(keyboard_device, key(event.keysym.scancode), event.type == SDL_KEYDOWN ? full_travel : 0, !shortcut);
        }
    }

    void handle_window(const SDL_WindowEvent& event) {
        if (event.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            std::ranges::for_each(all_devices, [this](Device device) { release_all(device); });
        } else if (event.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
            apply_typing();
        }
    }

    void handle_pad(const SDL_Event& event) {
        if (event.type == SDL_CONTROLLERDEVICEADDED) {
            pads->plug_in(event.cdevice.which);
            return;
        }
        // Every pad event starts with the same fields.
        const std::optional<Device> pad = pads->device_of(event.cdevice.which);
        if (!pad) {
            return;
        }
        if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
            pads->unplug(*pad);
            release_all(*pad);
        } else if (event.type == SDL_CONTROLLERAXISMOTION) {
            move(*pad, axis_minus(event.caxis.axis), travel_beyond(preferences.dead_zone, -event.caxis.value));
            move(*pad, axis_plus(event.caxis.axis), travel_beyond(preferences.dead_zone, event.caxis.value));
        } else {
            move(*pad, button(event.cbutton.button), event.type == SDL_CONTROLLERBUTTONDOWN ? full_travel : 0);
        }
    }

    void release_all(Device device) {
        switches_of(device).release_all();
        menu.release_all(device);
    }

    /// Left on, an input method would swallow the steering keys or pop up over the battle.
    void apply_typing() const { typing ? SDL_StartTextInput() : SDL_StopTextInput(); }

    [[nodiscard]] Markings markings(Device pad) const {
        SDL_GameController* handle = handle_of(pad);
        const SDL_GameControllerType type = handle ? SDL_GameControllerGetType(handle) : SDL_CONTROLLER_TYPE_UNKNOWN;
        return {keycode_in_use,
                type == SDL_CONTROLLER_TYPE_PS3 || type == SDL_CONTROLLER_TYPE_PS4 || type == SDL_CONTROLLER_TYPE_PS5};
    }
};

Devices::Devices() : state_(std::make_unique<State>()) {}

Devices::~Devices() = default;

void Devices::open_pads() {
    state_->pads.emplace();
}

void Devices::set_preferences(const Preferences& preferences) {
    state_->preferences = preferences;
}

void Devices::handle(const SDL_Event& event) {
    switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: state_->handle_key(event.key); break;
    case SDL_MOUSEBUTTONDOWN: state_->move(keyboard_device, mouse(event.button.button), full_travel); break;
    case SDL_MOUSEBUTTONUP: state_->move(keyboard_device, mouse(event.button.button), 0); break;
    case SDL_TEXTINPUT: state_->text += state_->typing ? event.text.text : ""; break;
    case SDL_WINDOWEVENT: state_->handle_window(event.window); break;
    case SDL_CONTROLLERDEVICEADDED:
    case SDL_CONTROLLERDEVICEREMOVED:
    case SDL_CONTROLLERAXISMOTION:
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (state_->pads) {
            state_->handle_pad(event);
        }
        break;
    default: break;
    }
}

std::vector<MenuPress> Devices::take_menu_presses(std::uint32_t now_ms) {
    return state_->menu.take(now_ms);
}

void Devices::set_players(std::span<const Device> players) {
    state_->players.assign(players.begin(), players.end());
    std::ranges::for_each(state_->switches, &Switches::forget_presses);
}

crew::Controls Devices::take_controls(std::size_t player) {
    crew::Controls controls;
    const auto read = [&](Device device, Layout layout) {
        read_helm(state_->switches_of(device), state_->preferences.bindings, layout, controls);
    };
    const std::vector<Device>& players = state_->players;
    if (players.size() > 1) {
        read(players.at(player), layout_of(players.at(player), players));
        return controls;
    }
    read(keyboard_device, Layout::keyboard);
    for (const Device pad : std::span(all_devices).last(max_pads)) {
        read(pad, Layout::pad);
    }
    return controls;
}

bool Devices::connected(Device device) const {
    return !is_pad(device) || state_->handle_of(device) != nullptr;
}

Device Devices::last_used() const {
    return state_->last_used;
}

void Devices::rumble(std::size_t player, int strength, std::uint32_t duration_ms) {
    const Device device = state_->players.size() > 1 ? state_->players.at(player) : state_->last_used;
    if (SDL_GameController* handle = state_->handle_of(device); handle && state_->preferences.rumble) {
        const auto motor = static_cast<Uint16>(std::clamp(strength, 0, 100) * SDL_MAX_UINT16 / 100);
        SDL_GameControllerRumble(handle, motor, motor, duration_ms);
    }
}

Layout Devices::layout_of(Device device, std::span<const Device> players) const {
    if (is_pad(players.size() > 1 ? device : state_->last_used)) {
        return Layout::pad;
    }
    if (std::ssize(players) - std::ranges::count_if(players, is_pad) < 2) {
        return Layout::keyboard;
    }
    return device == Device::left_keys ? Layout::left_keys : Layout::right_keys;
}

std::string Devices::label(Layout layout, Action action) const {
    const Binding& binding = state_->preferences.bindings.of(layout, action);
    const Control suited = binding[layout == Layout::keyboard ? state_->steering_place : 0];
    return label(suited ? suited : first_of(binding));
}

std::string Devices::label(Device device, MenuAction action) const {
    return label_of(menu_control(state_->preferences.bindings, device, action), state_->markings(device));
}

std::string Devices::label(Control control) const {
    return label_of(control, state_->markings(state_->last_pad));
}

void Devices::set_typing(bool typing) {
    if (std::exchange(state_->typing, typing) != typing) {
        state_->text.clear();
        state_->apply_typing();
    }
}

std::string Devices::take_text() {
    return std::exchange(state_->text, {});
}

void Devices::set_capturing(bool capturing) {
    state_->capturing = capturing;
    state_->captured.reset();
}

std::optional<Control> Devices::take_captured() {
    return std::exchange(state_->captured, std::nullopt);
}

} // namespace broadside::input
