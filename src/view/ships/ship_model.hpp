#pragma once

#include "view/gfx/spot.hpp"
#include "world/hull.hpp"

namespace broadside::view {

/// Something that stands on a ship's keel line. All sizes are in pixels.
struct Fitting {
    enum class Kind { deckhouse, bridge, funnel, mast, tubes };

    Kind kind{};
    float forward = 0;
    float half_length = 0;
    float half_width = 0;
    int height = 0;
};

/// How a class looks, beyond the hull and the turrets' places, which the world settles.
struct ShipModel {
    float turret_radius = 0;
    int barrels = 0;
    float barrel_length = 0; ///< From the pivot.
    float exhaust = 0;       ///< Where along the keel its smoke comes from.
    std::span<const Fitting> fittings;
};

const ShipModel& model_of(world::ShipClass ship_class);

/// From amidships to the bow, in pixels.
constexpr float half_length_of(const world::Hull& hull) {
    return in_pixels(hull.length) / 2;
}

constexpr float half_beam_of(const world::Hull& hull) {
    return in_pixels(hull.beam) / 2;
}

/// Half the width of a hull's deck at `forward` pixels ahead of amidships.
float half_beam_at(const world::Hull& hull, float forward);

/// The middle of a compartment: x pixels ahead of amidships, and y to starboard.
Spot compartment_on_deck(const world::Hull& hull, std::size_t compartment);

} // namespace broadside::view
