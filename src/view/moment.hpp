#pragma once

#include "view/ships/fleet.hpp"

namespace broadside::view {

using wire::ShipId;

/// The battle at the instant that is being drawn, which may lie between two ticks.
struct Moment {
    const world::Setup& setup;
    const world::World& world;
    const Fleet& fleet;
    float blend = 1;
    bool flash = true; ///< Whether things may flash.

    /// In ticks.
    [[nodiscard]] float now() const { return static_cast<float>(world.tick - 1) + blend; }
    [[nodiscard]] const Vessel& vessel(ShipId ship) const { return fleet[ship]; }
    [[nodiscard]] Stance stance(ShipId ship) const { return vessel(ship).stance(blend); }
    [[nodiscard]] Spot position(ShipId ship) const { return stance(ship).position; }
    [[nodiscard]] bool afloat(ShipId ship) const { return setup.has(ship) && world.ship(ship).afloat(); }

    /// Where something is that the last tick moved by `move` to `position`.
    [[nodiscard]] Spot place_of(Vec position, Vec move) const {
        return spot_of(position) - spot_of(move) * (1 - blend);
    }
    /// How old something is that the last tick made `age` ticks old.
    [[nodiscard]] float age_of(wire::Tick age) const { return std::max(0.0F, static_cast<float>(age - 1) + blend); }

    /// Afloat, or still going down.
    [[nodiscard]] bool above_water(ShipId ship) const { return vessel(ship).ticks_wrecked() < sinking_ticks; }

    /// How long ago a ship that is not afloat was sunk.
    [[nodiscard]] float since_sunk(ShipId ship) const { return age_of(vessel(ship).ticks_wrecked()); }

    /// The share of her hull that a ship has left.
    [[nodiscard]] float health(ShipId ship) const {
        return afloat(ship) ? share_of(world.ship(ship).hull, setup.class_rules(ship).hull) : 0;
    }

    /// A warning lamp, which stays lit when things may not flash.
    [[nodiscard]] bool lamp(int ticks_each) const { return !flash || world.tick / ticks_each % 2 == 0; }
};

} // namespace broadside::view
