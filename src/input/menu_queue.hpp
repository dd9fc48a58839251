#pragma once

#include "input/control.hpp"
#include "input/menu_press.hpp"

#include <vector>

namespace broadside::input {

/// Menu presses waiting for the next frame, and the repeats of what each device holds.
class MenuQueue {
public:
    void push(MenuPress press) { presses_.push_back(press); }
    /// Repeats the press until the control is released, or its device holds another.
    void hold(MenuPress press, Control control);
    /// Both halves of the keyboard are one device here.
    void release(Device device, Control control);
    void release_all(Device device);

    /// At most one repeat for each device, however late the call.
    std::vector<MenuPress> take(std::uint32_t now_ms);

private:
    struct Hold {
        MenuPress press;
        Control control;
        std::optional<std::uint32_t> since_ms;
    };

    std::vector<MenuPress> presses_;
    std::vector<Hold> holds_;
};

} // namespace broadside::input
