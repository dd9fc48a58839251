#pragma once

#include "view/moment.hpp"

namespace broadside::view {

/// Stays with one ship, leaning toward her target. Once she has gone under, it goes to a ship that is still afloat.
class ShipCamera {
public:
    /// Call once a tick, after the fleet has observed it.
    void observe(const Moment& moment, ShipId own, std::span<const world::Event> events);

    /// The ship that it is with.
    [[nodiscard]] ShipId subject() const { return subject_; }

    /// The pixel of the chart for the middle of a view. The subject stays within `leeway` of that middle.
    [[nodiscard]] Point centre(const Moment& moment, Rect leeway) const;

    /// How hard the picture should shake, in pixels.
    [[nodiscard]] float tremor() const { return tremor_; }

private:
    /// Smoothed twice over, so that a new lock starts the camera gently.
    struct Lean {
        Spot eased;
        Spot before;
        Spot latest;

        void approach(Spot wanted);
    };

    ShipId subject_ = ShipId::none;
    Lean wide_lean_;   ///< For a view of the whole screen, which can hold a distant target.
    Lean narrow_lean_; ///< For a part of it.
    Spot glide_;       ///< What is left of the way from the last subject.
    float tremor_ = 0;
};

} // namespace broadside::view
