#pragma once

#include "core/random.hpp"
#include "world/events.hpp"
#include "world/world.hpp"

// The parts of `step`. Nothing outside this library calls them.

namespace broadside::world {

/// What the dice are rolled for.
enum class Roll : std::uint8_t { spawns, shell, ignition, spread, crate };

/// One tick's work in hand.
struct Context {
    const Setup& setup;
    World& world;
    Events& events;
    const Rules& rules = setup.rules;
    const sea::Chart& chart = *setup.chart;

    /// `key` tells this event from others of the same kind, ship and cause, and is under 2^40.
    void emit(Event event, std::uint64_t key) const {
        event.tick = world.tick;
        event.id = static_cast<std::uint64_t>(event.kind) << 56 | static_cast<std::uint64_t>(event.ship) << 48 |
                   static_cast<std::uint64_t>(event.cause) << 40 | key;
        events.push_back(event);
    }

    /// Each roll has its own stream, so a message that a prediction lacked changes no other ship's luck.
    [[nodiscard]] Random dice(Roll purpose, std::uint64_t key) const {
        return Random(setup.seed, key << 4 | static_cast<std::uint64_t>(purpose));
    }

    /// An id for something that a ship makes on this tick. `slot` is under 16.
    [[nodiscard]] ThingId new_id(ShipId ship, std::size_t slot) const {
        return static_cast<ThingId>(world.tick) << 6 | static_cast<ThingId>(wire::index_of(ship) << 4 | slot);
    }

    /// Fires and the storm act only on these ticks.
    [[nodiscard]] bool on_pulse() const { return world.clock % rules.pulse == 0; }
};

/// A count or a tick as part of an event's key.
constexpr std::uint32_t key_of(std::int32_t number) {
    return static_cast<std::uint32_t>(number);
}

constexpr void count_down(Tick& timer) {
    timer -= timer > 0 ? 1 : 0;
}

// orders.cpp
void obey(const Context& context, wire::TickMessages messages);

// mounts.cpp
void fire(const Context& context, const wire::Fire& order);
void work_mounts(const Context& context);

// projectiles.cpp
void move_projectiles(const Context& context);

// damage.cpp
struct Blow {
    ShipId by{};
    Cause cause{};
    Damage damage = 0;
    Vec point;
    Angle direction;
    std::uint32_t key = 0;
};
/// Damages the compartment that the blow lands on, and the hull.
void strike(const Context& context, ShipId victim, const Blow& blow);
void damage_compartment(const Context& context, ShipId victim, std::size_t compartment, Damage damage);
void damage_hull(const Context& context, ShipId victim, ShipId by, Cause cause, Damage damage);
void sink(const Context& context, ShipId victim, ShipId by, Cause cause);

// ramming.cpp
void ram(const Context& context);

// fires.cpp
void ignite(const Context& context, ShipId victim, std::size_t compartment, Cause cause, std::uint64_t key);
void burn(const Context& context);

// pickups.cpp
void use_pickup(const Context& context, ShipId user);
void run_pickups(const Context& context);

// storm.cpp
void run_storm(const Context& context);

// spawns.cpp
void place_ships(const Context& context);
void get_under_way(const Context& context, ShipId id);
std::uint8_t safest_spawn(const Context& context, ShipId id);
void run_respawns(const Context& context);

// lighthouse.cpp
void run_lighthouse(const Context& context);

// rounds.cpp
/// Whether two ships that are afloat are foes.
bool foes_afloat(const Context& context);
void score_for(const Context& context, ShipId ship);
void begin_round(const Context& context, Tick countdown);
void run_rounds(const Context& context);

} // namespace broadside::world
