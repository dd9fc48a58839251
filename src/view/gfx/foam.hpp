#pragma once

#include "view/gfx/palette.hpp"

#include <algorithm>

namespace broadside::view {

/// Raises water to at least one step of its ramp, from 0 to 4, and leaves land alone. Unlike `lighter`, it gives the
/// same picture however often strokes overlap.
constexpr Shade foam_of_step(std::size_t step) {
    using enum Colour;
    constexpr std::array sea{sea_shelf, sea_shallows, sea_lagoon, sea_foam, white};
    constexpr std::array polar{polar_shelf, ice_keel, ice_side, ice_top, white};
    return unshaded.then([&](Colour colour) {
        if (colour < sea_shadow || colour > ice_top) {
            return colour;
        }
        const Colour raised = colour <= sea_foam ? sea[step] : polar[step];
        return raised == white ? white : std::max(colour, raised);
    });
}

inline constexpr std::array foam_steps{foam_of_step(0), foam_of_step(1), foam_of_step(2), foam_of_step(3),
                                       foam_of_step(4)};

/// Disturbed water, from barely marked at 0 to white at 1.
inline const Shade& foam(float strength) {
    constexpr auto steps = static_cast<float>(foam_steps.size());
    return foam_steps[static_cast<std::size_t>(std::clamp(strength * steps, 0.0F, steps - 1))];
}

/// Paints water one colour, and leaves land alone.
constexpr Shade on_water(Colour paint) {
    return unshaded.then([paint](Colour colour) { return is_water(colour) ? paint : colour; });
}

/// A shadow that falls on deep water only, and does not deepen where shadows overlap.
inline constexpr Shade deep_shadow = [] {
    using enum Colour;
    return Shade{
        {sea_open, sea_shadow}, {sea_deep, sea_shadow}, {polar_open, polar_shadow}, {polar_deep, polar_shadow}};
}();

} // namespace broadside::view
