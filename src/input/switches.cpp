#include "input/switches.hpp"

#include "input/sdl_controls.hpp"

#include <algorithm>
#include <utility>

namespace broadside::input {
namespace {

/// The gap between the two keeps a trembling thumb from pressing twice.
struct Thresholds {
    int press = 0;
    int release = 0;
};

/// A stick must go far, so that steering a little off the level does not ring the telegraph.
constexpr Thresholds stick_thresholds{55, 30};
constexpr Thresholds trigger_thresholds{10, 1};

/// Enough to ring from stop to full in one stalled frame.
constexpr int most_waiting_presses = 3;

bool is_trigger(Control control) {
    return control == axis_plus(SDL_CONTROLLER_AXIS_TRIGGERLEFT) ||
           control == axis_plus(SDL_CONTROLLER_AXIS_TRIGGERRIGHT);
}

} // namespace

bool Switches::move(Control control, int travel) {
    const Thresholds thresholds = is_trigger(control) ? trigger_thresholds : stick_thresholds;
    Switch& moved = entry(control);
    const bool was_down = moved.down;
    moved.travel = travel;
    moved.down = travel >= (was_down ? thresholds.release : thresholds.press);
    const bool pressed = moved.down && !was_down;
    moved.presses = std::min(moved.presses + (pressed ? 1 : 0), most_waiting_presses);
    return pressed;
}

int Switches::travel(Control control) const {
    return state_of(control).travel;
}

bool Switches::down(Control control) const {
    return state_of(control).down;
}

bool Switches::take_press(Control control) {
    int& presses = entry(control).presses;
    return std::exchange(presses, std::max(presses - 1, 0)) > 0;
}

bool Switches::take_held(Control control) {
    Switch& asked = entry(control);
    asked.held_last_tick = asked.presses > 0 ? !asked.held_last_tick && take_press(control) : asked.down;
    return asked.held_last_tick;
}

void Switches::forget_presses() {
    for (Switch& each : switches_) {
        each.presses = 0;
    }
}

Switches::Switch Switches::state_of(Control control) const {
    const auto found = std::ranges::find(switches_, control, &Switch::control);
    return found == switches_.end() ? Switch{control} : *found;
}

Switches::Switch& Switches::entry(Control control) {
    const auto found = std::ranges::find(switches_, control, &Switch::control);
    return found == switches_.end() ? switches_.emplace_back(Switch{control}) : *found;
}

} // namespace broadside::input
