#pragma once

#include <cstdint>

namespace broadside::session {

/// A reading of any steady clock, or a span of it.
using Microseconds = std::int64_t;

constexpr Microseconds milliseconds(std::int64_t count) {
    return count * 1000;
}

inline constexpr Microseconds one_second = milliseconds(1000);

/// When something that has never happened last happened.
inline constexpr Microseconds long_ago = -(Microseconds{1} << 60);

} // namespace broadside::session
