#pragma once

#include "crew/controls.hpp"
#include "world/readout.hpp"
#include "world/world.hpp"

namespace broadside::crew {

/// Holds one ship's controls, knowing only what its player would see. It can take over at any tick.
class Bot {
public:
    Bot(const world::Setup& setup, wire::ShipId ship, world::Skill skill);

    /// Call once a tick, with the readout of the ship's captain.
    Controls think(const world::Setup& setup, const world::World& world, const world::Readout& readout);

private:
    wire::ShipId ship_;
};

} // namespace broadside::crew
