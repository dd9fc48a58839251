#pragma once

#include "input/bindings.hpp"
#include "input/menu_press.hpp"

// What controls mean in menus. Some keys and all of a pad are fixed, so that no rebinding can lock a player out.
// Each half of the keyboard also works menus with its battle keys, so that two can pick ships at once.

namespace broadside::input {

/// While typing, only the fixed keys that make no text count.
std::optional<MenuPress> key_press(const Bindings& bindings, Control control, bool typing);

std::optional<MenuAction> pad_action(Control control);

/// The control to name in a prompt.
Control menu_control(const Bindings& bindings, Device device, MenuAction action);

/// The first control in a binding; none if it is empty.
Control first_of(const Binding& binding);

} // namespace broadside::input
