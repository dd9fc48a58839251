#pragma once

#include "crew/controls.hpp"
#include "world/readout.hpp"
#include "world/world.hpp"

namespace broadside::crew {

/// Turns one ship's controls into its messages. It can take over a ship at any tick.
class Captain {
public:
    explicit Captain(wire::ShipId ship) : ship_(ship) {}

    /// Appends the messages for tick `predicted.tick`. `predicted` must have run all that this captain has sent.
    /// A new captain says nothing until `confirmed` has reached the tick at which it took over.
    void act(const world::Setup& setup, const world::World& predicted, const world::World& confirmed,
             const Controls& controls, wire::PlayMessages& out);

    [[nodiscard]] world::Readout readout() const;

private:
    wire::ShipId ship_;
};

} // namespace broadside::crew
