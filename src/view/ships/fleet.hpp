#pragma once

#include "view/ships/vessel.hpp"
#include "world/world.hpp"

namespace broadside::view {

/// What the picture remembers about all the ships.
class Fleet {
public:
    /// Call once a tick.
    void observe(const world::Setup& setup, const world::World& world, std::span<const world::Event> events);

    const Vessel& operator[](wire::ShipId ship) const { return vessels_[wire::index_of(ship)]; }

private:
    std::array<Vessel, wire::max_ships> vessels_;
};

} // namespace broadside::view
