#pragma once

#include "wire/ids.hpp"

namespace broadside::crew {

inline constexpr std::int32_t full_rudder = 100;

/// One tick of a player's or a bot's input. The default is hands off.
struct Controls {
    // True while held, and for one tick after a shorter tap.
    bool ahead = false;  ///< Rings the telegraph up a notch, and again every so often while it is held.
    bool astern = false; ///< Rings it down in the same way. Held at stop, it backs the ship off.
    bool guns = false;
    bool torpedoes = false;
    bool use_pickup = false;

    /// From `-full_rudder`, hard to port, to `full_rudder`.
    std::int32_t rudder = 0;

    // Set only on the tick of the press.
    wire::ShipId target{};        ///< Locks that ship. One's own number goes back to following the nearest.
    std::int32_t next_target = 0; ///< 1 for the next foe, -1 for the one before.

    friend bool operator==(const Controls&, const Controls&) = default;
};

} // namespace broadside::crew
