#pragma once

#include "world/ship.hpp"

#include <string_view>
#include <vector>

namespace broadside::world {

/// Each kind names the fields that it fills, besides `position`.
enum class EventKind : std::uint8_t {
    battle_began,     ///< amount: the round
    round_ended,      ///< ship: the winner or none; amount: the round
    match_ended,      ///< ship: the winner or none
    storm_began,      //
    lighthouse_taken, ///< ship
    gun_fired,        ///< ship, by: the target, part: the turret, direction
    torpedo_fired,    ///< ship, direction
    splash,           ///< A shell fell in the sea, or a torpedo or mine ran out. by, cause
    land_hit,         ///< by, cause, direction
    wall_broken,      ///< by, cause; the position is the cell's centre
    hit,          ///< ship, by, cause (shell, torpedo, ram, mine or storm), part: the compartment, amount, direction
    fire_started, ///< ship, part: the compartment
    magazine_warning, ///< ship
    magazine_blew,    ///< ship, by, amount
    sunk,             ///< ship, by, cause, direction: its heading
    respawned,        ///< ship
    crate_appeared,   ///< pickup
    crate_taken,      ///< ship, pickup
    pickup_used,      ///< ship, pickup
};

/// Something that the picture or the sound should mark.
struct Event {
    EventKind kind{};
    ShipId ship{};
    ShipId by{};
    Cause cause{};
    Pickup pickup{};
    std::uint8_t part = 0;
    Angle direction;
    Vec position;
    std::int32_t amount = 0;
    Tick tick = 0;
    /// Unique in a match, and the same when a corrected prediction moves the event by a few ticks.
    std::uint64_t id = 0;
};

using Events = std::vector<Event>;

/// One lower-case word: "torpedo", "storm".
std::string_view name_of(Cause cause);
std::string_view name_of(Pickup pickup);

} // namespace broadside::world
