#pragma once

#include "view/ships/footprint.hpp"
#include "view/ships/ship_art.hpp"
#include "view/ships/ship_model.hpp"

namespace broadside::view {

/// The unit step in the nearest of `steps` directions. Snapping keeps pixels from crawling on a steady course.
inline Spot snapped_direction(float radians, float steps) {
    return direction(std::round(radians * steps / tau) * tau / steps);
}

/// Turns places on a ship, in pixels forward, to starboard and above the deck, into places in her picture.
struct ShipSpace {
    explicit ShipSpace(const ShipLook& ship_look);

    /// As seen from straight above, at the water line.
    [[nodiscard]] Spot flat(float forward, float starboard) const {
        return ahead * forward + starboard_of(ahead) * starboard;
    }

    /// With her roll, and her bow's rise as she sinks.
    [[nodiscard]] Spot place(float forward, float starboard, int height) const {
        const auto above = static_cast<float>(freeboard + height);
        const float lift = above - starboard * look.roll * 0.5F + forward * pitch - depth;
        return flat(forward, starboard + above * look.roll) - Spot{0, std::max(lift, 0.0F)};
    }

    [[nodiscard]] Point on_keel(float forward, int height) const { return nearest(place(forward, 0, height)); }

    /// The whole hull, whether it is under water or not.
    [[nodiscard]] Footprint waterline() const;

    /// What is above water of a slice of the hull.
    [[nodiscard]] Footprint deck_between(float from, float to, int height = 0) const;

    const ShipLook& look;
    const world::Hull& hull;
    const ShipModel& model;
    Tones tones;
    Spot ahead;
    float bow;
    float pitch; ///< Pixels of rise for each one forward.
    float awash; ///< All abaft this is under water.
    float depth; ///< How far she has settled amidships.
};

} // namespace broadside::view
