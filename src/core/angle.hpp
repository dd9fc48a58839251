#pragma once

#include "core/geometry.hpp"

#include <cstdint>

namespace broadside {

/// A signed amount of turning in 1/65536 of a circle; clockwise is positive.
using Turn = std::int32_t;

inline constexpr Turn full_turn = 65536;
inline constexpr Turn half_turn = full_turn / 2;
inline constexpr Turn quarter_turn = full_turn / 4;

constexpr Turn degrees(std::int32_t count) {
    return count * full_turn / 360;
}

/// A compass direction, clockwise from north. It wraps.
struct Angle {
    std::uint16_t raw = 0;

    /// From the wire's heading, which is in 1/256 of a turn.
    static constexpr Angle from_heading(std::uint8_t heading) { return {static_cast<std::uint16_t>(heading << 8)}; }

    /// The nearest wire heading.
    [[nodiscard]] constexpr std::uint8_t heading() const { return static_cast<std::uint8_t>((raw + 128) >> 8); }

    friend constexpr bool operator==(Angle, Angle) = default;
    friend constexpr Angle operator+(Angle a, Turn turn) { return {static_cast<std::uint16_t>(a.raw + turn)}; }
    friend constexpr Angle operator-(Angle a, Turn turn) { return a + -turn; }
    /// The shorter way round from `from` to `to`.
    friend constexpr Turn operator-(Angle to, Angle from) { return static_cast<std::int16_t>(to.raw - from.raw); }
    constexpr Angle& operator+=(Turn turn) { return *this = *this + turn; }
};

/// The displacement of `distance` in the direction `angle`.
Vec towards(Angle angle, Distance distance);

/// The direction in which `v` points; north for zero.
Angle angle_of(Vec v);

} // namespace broadside
