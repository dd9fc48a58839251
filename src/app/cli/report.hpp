#pragma once

#include "match/timeline.hpp"

#include <iosfwd>

namespace broadside::app {

/// Prints how a match went, as one JSON object or as lines for a person.
void print_result(std::ostream& out, const match::Timeline& timeline, bool as_json);

/// Prints a JSON line for each message in the log.
void print_messages(std::ostream& out, const std::shared_ptr<const match::Timeline>& timeline);

} // namespace broadside::app
