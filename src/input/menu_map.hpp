#pragma once

#include "input/bindings.hpp"
#include "input/menu_press.hpp"

// What controls mean in menus. Some keys and all of a pad are fixed, so that no rebinding can lock a player out.
// Each half of the keyboard also works menus with its battle keys, so that two can pick ships at once.

namespace broadside::input {

/// While typing, only the fixed keys that make no text count.
std::optional<MenuAction> key_action(const Bindings& bindings, Control control, bool typing);

/// Whose key it is; empty for one that either player might press, such as Space or Esc.
std::optional<Device> half_with(const Bindings& bindings, Control control);

std::optional<MenuAction> pad_action(Control control);

/// The control to name in a prompt.
Control menu_control(const Bindings& bindings, Device device, MenuAction action);

} // namespace broadside::input
