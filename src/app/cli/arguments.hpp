#pragma once

#include "app/cli/options.hpp"

#include <span>

namespace broadside::app {

/// The answer to `--help` or `--version`.
struct Printout {
    std::string text;
};

/// `arguments` leaves out the program's name. Throws std::invalid_argument with one line if they make no sense.
std::variant<Invocation, Printout> parse_arguments(std::span<const std::string> arguments);

} // namespace broadside::app
