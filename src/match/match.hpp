#pragma once

#include "crew/controls.hpp"
#include "match/timeline.hpp"
#include "world/readout.hpp"

namespace broadside::match {

/// A match in play, as the screens see it: on one computer or a LAN, playing or watching.
class Match {
public:
    virtual ~Match() = default;

    /// Plays one tick. `players` go with `player_ships()`; anyone left out has their hands off.
    virtual void advance(std::span<const crew::Controls> players) = 0;

    /// The confirmed match. A LAN game swaps it for another at each new match and on rejoining, and has none before.
    [[nodiscard]] virtual std::shared_ptr<const Timeline> timeline() const = 0;

    /// Goes up with each new match, and stays the same when a timeline is swapped for the same match's common one.
    [[nodiscard]] virtual std::int32_t number() const = 0;

    /// The world to draw.
    [[nodiscard]] virtual const world::World& shown() const = 0;

    /// What the last `advance` brought. No event comes twice.
    [[nodiscard]] virtual const world::Events& events() const = 0;

    /// The ships of the people at this computer, in their order. Empty for a spectator.
    [[nodiscard]] virtual std::span<const wire::ShipId> player_ships() const = 0;

    /// The instruments of a ship steered from this computer.
    [[nodiscard]] virtual world::Readout readout(wire::ShipId ship) const = 0;
};

} // namespace broadside::match
