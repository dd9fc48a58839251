#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace broadside::wire {

/// A moment or a span of time, in sixtieths of a second. Tick 0 is a match's first step.
using Tick = std::int32_t;

inline constexpr Tick ticks_per_second = 60;

constexpr Tick seconds(std::int32_t count) {
    return count * ticks_per_second;
}

enum class ShipId : std::uint8_t { none = 0, one = 1, two = 2, three = 3, four = 4, unnumbered = 63 };

inline constexpr std::size_t max_ships = 4;
inline constexpr std::array all_ships{ShipId::one, ShipId::two, ShipId::three, ShipId::four};

constexpr std::size_t index_of(ShipId ship) {
    return static_cast<std::size_t>(ship) - 1;
}

constexpr ShipId ship_at(std::size_t index) {
    return static_cast<ShipId>(index + 1);
}

/// A computer's place in one match, from 0 to 3. It owns one ship or several.
enum class PeerId : std::uint8_t { first = 0, last = 3 };

inline constexpr std::size_t max_peers = 4;

constexpr std::size_t index_of(PeerId peer) {
    return static_cast<std::size_t>(peer);
}

constexpr PeerId peer_at(std::size_t index) {
    return static_cast<PeerId>(index);
}

} // namespace broadside::wire
