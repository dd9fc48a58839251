#pragma once

#include "audio/scene.hpp"
#include "world/world.hpp"

namespace broadside::audio {

/// One tick of a match, and who is listening to it.
struct Moment {
    const world::Setup& setup;
    const world::World& world;
    const Scene& scene;

    /// A ship's place in a table by class, lightest first.
    [[nodiscard]] std::size_t class_index(wire::ShipId ship) const {
        return static_cast<std::size_t>(setup.seat(ship).ship_class);
    }
};

} // namespace broadside::audio
