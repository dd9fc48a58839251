#pragma once

#include "app/cli/console.hpp"

#include <span>

namespace broadside::app {

/// Does what the arguments ask, and gives the exit status: 0, 1 for a failure, or 2 for bad options.
/// `arguments` leaves out the program's name.
int run_program(std::span<const std::string> arguments, const Console& console);

} // namespace broadside::app
