#pragma once

#include "crew/fire_control.hpp"
#include "crew/helm.hpp"

namespace broadside::crew {

/// Turns one ship's controls into its messages. It can take over a ship at any tick.
class Captain {
public:
    explicit Captain(wire::ShipId ship) : ship_(ship) {}

    /// Appends the messages for tick `predicted.tick`. `predicted` must have run all that this captain has sent.
    /// A new captain says nothing until `confirmed` has reached the tick at which it took over.
    void act(const world::Setup& setup, const world::World& predicted, const world::World& confirmed,
             const Controls& controls, wire::PlayMessages& out);

    [[nodiscard]] const world::Readout& readout() const { return readout_; }
    [[nodiscard]] const Helm& helm() const { return helm_; }

private:
    void command(const Aboard& aboard, const Controls& controls, wire::PlayMessages& out);

    wire::ShipId ship_;
    std::optional<Tick> took_over_;
    std::int32_t life_ = 0;
    Helm helm_;
    FireControl fire_control_;
    world::Readout readout_;
};

} // namespace broadside::crew
