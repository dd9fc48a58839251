#pragma once

#include "wire/bytes.hpp"
#include "wire/ids.hpp"
#include "world/hull.hpp"

// Every tunable number. Their values, tags and valid ranges are the table in rules.cpp.

namespace broadside::world {

using wire::Tick;

/// Hull points. A destroyer's shell does about a hundred.
using Damage = std::int32_t;
using Percent = std::int32_t;
/// Distance a tick.
using Speed = std::int32_t;

constexpr std::int32_t percent_of(std::int32_t whole, Percent share) {
    return static_cast<std::int32_t>(std::int64_t{whole} * share / 100);
}

struct ClassRules {
    Damage hull = 0;
    Damage compartment = 0; ///< What wrecks one compartment.
    Percent armour = 0;     ///< Taken off each shell's damage.
    std::int32_t mass = 0;
    std::int32_t crosses_reefs = 0; ///< 1 or 0.
    Speed speed = 0;
    Tick gather_way = 0; ///< From rest to full speed.
    Tick circle = 0;     ///< A full turn at full speed.
    Distance gun_range = 0;
    Damage shell_damage = 0;
    Speed shell_speed = 0;
    Tick gun_reload = 0;
    Turn traverse = 0;    ///< A tick.
    Turn arc = 0;         ///< To each side of a turret's rest.
    Percent accuracy = 0; ///< The hit chance before any bonus or penalty.
    Percent evasion = 0;  ///< Taken off the hit chance of those who aim at this ship.
    std::int32_t torpedoes = 0;
    Tick torpedo_reload = 0;
    Tick torpedo_restock = 0; ///< To bring up a spare when the racks are empty; 0 for never.

    friend bool operator==(const ClassRules&, const ClassRules&) = default;
};

struct Rules {
    std::array<ClassRules, all_classes.size()> classes{};

    // Rounds and modes
    Tick first_countdown = 0;
    Tick countdown = 0;
    Tick interval = 0;
    std::int32_t rounds_to_win = 0;
    std::int32_t most_rounds = 0;
    Tick match_time = 0;
    Tick respawn_delay = 0;
    Tick respawn_shield = 0;
    Distance lighthouse_radius = 0;
    Tick lighthouse_point = 0; ///< Held for this long, it scores one.
    std::int32_t lighthouse_goal = 0;
    Tick storm_start = 0;
    Distance storm_margin = 0; ///< How far beyond the furthest ship it begins.
    Tick storm_closing = 0;
    Tick storm_hurried_closing = 0; ///< When only bots are left in a game with people.
    Percent storm_damage = 0;       ///< Of a whole hull, each pulse.

    // Handling
    Percent slow_speed = 0;
    Percent half_speed = 0;
    Percent astern_speed = 0;
    Percent turn_aground = 0;  ///< Of its turn at sea, when a ship that touches land pivots on its screws.
    Percent turn_drag = 0;     ///< Speed lost with the rudder hard over.
    Tick rudder_time = 0;      ///< From amidships to hard over.
    Tick drift_time = 0;       ///< How long a ship's track lags its heading.
    Speed speed_allowance = 0; ///< What currents and fending off may add to a ship's best speed.

    // Fire control
    Tick lock_time = 0;
    Percent lock_bonus = 0;
    Percent range_penalty = 0;
    Percent turn_penalty = 0;
    Percent smoke_penalty = 0;
    Percent bridge_penalty = 0;
    Tick salvo_gap = 0; ///< Between one turret of a broadside and the next.
    Percent least_chance = 0;
    Percent most_chance = 0;
    Turn laying_tolerance = 0; ///< A turret this near to its target's bearing may fire.

    // Weapons
    Distance mount_tolerance = 0; ///< How far from its mount a FIRE may start.
    Turn shell_bend = 0;          ///< A tick, for a shell that passed its roll.
    Distance miss_margin = 0;     ///< How far clear of the target a failed shell is thrown.
    Turn widest_miss = 0;
    Distance shell_overshoot = 0; ///< How far past its target a shell falls.
    Speed torpedo_speed = 0;
    Distance torpedo_range = 0;
    Damage torpedo_damage = 0;
    Distance breach_radius = 0; ///< How much of a wall or floe one shot breaks.
    std::int32_t most_torpedoes = 0;
    Speed ram_speed = 0;   ///< The slowest closing speed that does damage.
    Damage ram_damage = 0; ///< For each unit of closing speed, between ships of one mass.
    Tick ram_cooldown = 0;

    // Damage
    Percent wrecked_bonus = 0; ///< Added to a hit on a wrecked compartment.
    Percent engine_penalty = 0;
    Percent steering_penalty = 0;
    Tick silence_time = 0;
    Tick pulse = 0; ///< Fires and the storm act this often.
    Percent fire_chance = 0;
    Percent fire_spread = 0; ///< Each pulse.
    Tick fire_time = 0;
    Percent fire_fighting = 0; ///< How fast a fire is put out at low speed.
    Percent low_speed = 0;     ///< Of the class's speed.
    Damage fire_damage = 0;    ///< Each pulse.
    Tick magazine_warning = 0;
    Percent magazine_damage = 0; ///< Of a whole hull.

    // Pickups
    Tick crate_period = 0;
    Tick crate_life = 0;
    Distance crate_reach = 0;
    Percent repair = 0; ///< Of a whole hull.
    std::int32_t crate_torpedoes = 0;
    Tick boost_time = 0;
    Percent boost_speed = 0;
    std::int32_t smoke_clouds = 0;
    Tick smoke_life = 0;
    Distance smoke_radius = 0;
    std::int32_t mines = 0;
    Tick laying_gap = 0; ///< Between the clouds of a smoke screen, or the mines of a string.
    Tick mine_arming = 0;
    Tick mine_life = 0;
    Distance mine_reach = 0;
    Damage mine_damage = 0;

    [[nodiscard]] const ClassRules& of(ShipClass ship_class) const {
        return classes[static_cast<std::size_t>(ship_class)];
    }
    ClassRules& of(ShipClass ship_class) { return classes[static_cast<std::size_t>(ship_class)]; }

    friend bool operator==(const Rules&, const Rules&) = default;
};

/// Today's balance.
Rules default_rules();

/// Throws if a value is outside its range.
void write_rules(wire::Writer& out, Rules rules);

/// Throws if a tag is unknown or a value is outside its range.
Rules read_rules(wire::Reader& in);

} // namespace broadside::world
