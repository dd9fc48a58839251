#pragma once

#include <iosfwd>
#include <optional>
#include <string>

namespace broadside::app {

/// Where a command's results and complaints go.
struct Console {
    std::ostream& out;
    std::ostream& err;

    /// Prints one line on `err`, if there is a message, whatever control characters a name or path brought into it.
    void complain(const std::optional<std::string>& message) const;
};

} // namespace broadside::app
