#pragma once

#include "match/timeline.hpp"

#include <string>

namespace broadside::match {

/// Sixteen hexadecimal digits.
std::string hash_text(const world::World& world);

/// What happened, in lines for a person to read: who sank whom and when, the result and the hash.
/// It holds no names, so it is safe in a terminal. The tests keep one beside each pinned log.
std::string describe_outcome(const Timeline& timeline);

} // namespace broadside::match
