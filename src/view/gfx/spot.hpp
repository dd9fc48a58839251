#pragma once

#include "core/angle.hpp"
#include "view/gfx/rect.hpp"

#include <cmath>
#include <numbers>

namespace broadside::view {

inline constexpr float tau = 2 * std::numbers::pi_v<float>;

/// A position or a displacement in pixels and fractions of them. A pixel's middle has whole coordinates.
struct Spot {
    float x = 0;
    float y = 0;

    friend constexpr Spot operator+(Spot a, Spot b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Spot operator-(Spot a, Spot b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Spot operator*(Spot a, float factor) { return {a.x * factor, a.y * factor}; }
    constexpr Spot& operator+=(Spot other) { return *this = *this + other; }
};

constexpr float in_pixels(Distance distance) {
    return static_cast<float>(distance) / units_per_pixel;
}

constexpr Spot spot_of(Vec v) {
    return {in_pixels(v.x), in_pixels(v.y)};
}

constexpr Spot spot_of(Point p) {
    return {static_cast<float>(p.x), static_cast<float>(p.y)};
}

/// Halves round up on both sides of zero, so that motion across it is even.
constexpr int nearest(float value) {
    const float raised = value + 0.5F;
    const int whole = static_cast<int>(raised);
    return static_cast<float>(whole) > raised ? whole - 1 : whole;
}

constexpr int rounded_up(float value) {
    const int whole = static_cast<int>(value);
    return static_cast<float>(whole) < value ? whole + 1 : whole;
}

constexpr Point nearest(Spot s) {
    return {nearest(s.x), nearest(s.y)};
}

constexpr float dot(Spot a, Spot b) {
    return a.x * b.x + a.y * b.y;
}

inline float length(Spot s) {
    return std::sqrt(dot(s, s));
}

/// `s` with a length of one. Zero stays zero.
inline Spot unit(Spot s) {
    const float size = length(s);
    return size > 0 ? s * (1 / size) : s;
}

/// `s` turned a quarter clockwise.
constexpr Spot starboard_of(Spot s) {
    return {-s.y, s.x};
}

/// The step of one pixel, along an axis, that is most like `s`.
inline Point main_step(Spot s) {
    return std::abs(s.x) > std::abs(s.y) ? Point{s.x > 0 ? 1 : -1, 0} : Point{0, s.y > 0 ? 1 : -1};
}

/// The unit step in a direction given in radians clockwise from north.
inline Spot direction(float radians) {
    return {std::sin(radians), -std::cos(radians)};
}

constexpr float in_radians(Turn turn) {
    return static_cast<float>(turn) * (tau / full_turn);
}

inline Spot direction(Angle angle) {
    return direction(in_radians(angle.raw));
}

/// The shorter way round from one angle to another, in radians.
inline float turn_between(float from, float to) {
    return std::remainder(to - from, tau);
}

/// `part` over `whole`, kept from 0 to 1.
constexpr float share_of(int part, int whole) {
    return std::clamp(static_cast<float>(part) / static_cast<float>(std::max(whole, 1)), 0.0F, 1.0F);
}

/// `from` at 0 and `to` at 1.
template <class Value>
constexpr Value mix(Value from, Value to, float share) {
    return from + (to - from) * share;
}

} // namespace broadside::view
