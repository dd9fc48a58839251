#pragma once

#include "crew/bot.hpp"
#include "crew/captain.hpp"

namespace broadside::match {

/// The captains and bots of the ships that this computer steers.
class Crews {
public:
    /// `stand_in` is the skill of a bot that steers a person's ship.
    explicit Crews(world::Skill stand_in) : stand_in_(stand_in) {}

    /// Appends `ship`'s messages for tick `predicted.tick`. With no controls, a bot steers.
    void steer(const world::Setup& setup, wire::ShipId ship, const world::World& predicted,
               const world::World& confirmed, const std::optional<crew::Controls>& controls, wire::PlayMessages& out);

    /// The ship has passed to another computer.
    void release(wire::ShipId ship) { crews_[wire::index_of(ship)].reset(); }
    void release_all() { crews_ = {}; }

    [[nodiscard]] world::Readout readout(wire::ShipId ship) const;

private:
    struct Crew {
        crew::Captain captain;
        std::optional<crew::Bot> bot;
    };

    world::Skill stand_in_;
    std::array<std::optional<Crew>, wire::max_ships> crews_;
};

/// The controls of whichever of `player_ships` is `ship`; nothing if it is no player's.
std::optional<crew::Controls> controls_for(wire::ShipId ship, std::span<const wire::ShipId> player_ships,
                                           std::span<const crew::Controls> players);

} // namespace broadside::match
