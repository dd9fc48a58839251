#pragma once

#include "input/control.hpp"

#include <vector>

namespace broadside::input {

inline constexpr int full_travel = 100;

/// The state of the controls on the keyboard and mouse, or on one pad.
class Switches {
public:
    /// Notes how far a control is pushed, in percent. True if that presses it.
    bool move(Control control, int travel);

    [[nodiscard]] int travel(Control control) const;
    [[nodiscard]] bool down(Control control) const;

    /// Uses up one press, even if the control has been let go.
    bool take_press(Control control);
    /// Whether it counts as held on this tick. Each tap counts for a tick, with a tick's gap before the next.
    bool take_held(Control control);

    void forget_presses();
    void release_all() { switches_.clear(); }

private:
    struct Switch {
        Control control;
        int travel = 0;
        bool down = false;
        int presses = 0;
        bool held_last_tick = false;
    };

    [[nodiscard]] Switch state_of(Control control) const;
    Switch& entry(Control control);

    /// Only those that have been touched, which are few.
    std::vector<Switch> switches_;
};

} // namespace broadside::input
