#pragma once

#include "crew/controls.hpp"
#include "input/bindings.hpp"
#include "input/switches.hpp"

namespace broadside::input {

/// Adds to `controls` what the switches ask for on this tick, and uses up their presses.
void read_helm(Switches& switches, const Bindings& bindings, Layout layout, crew::Controls& controls);

} // namespace broadside::input
