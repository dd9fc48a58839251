#include "world/systems/systems.hpp"

namespace broadside::world {
namespace {

bool can_be_hurt(const World& world, const Ship& ship) {
    return world.phase == Phase::battle && ship.afloat() && ship.shield == 0;
}

/// Stops short of overflow, however long the match.
void add_to_total(Damage& total, Damage more) {
    constexpr Damage largest_total = 1'000'000'000;
    total = std::min(total + more, largest_total);
}

void silence_turrets(const Context& context, ShipId victim, CompartmentKind wrecked) {
    const std::span<const Mount> mounts = context.setup.hull(victim).turrets;
    for (std::size_t i = 0; i < mounts.size(); ++i) {
        if (mounts[i].served_by() == wrecked) {
            context.world.ship(victim).turrets[i].silenced = context.rules.silence_time;
        }
    }
}

} // namespace

void strike(const Context& context, ShipId victim, const Blow& blow) {
    Ship& ship = context.world.ship(victim);
    const std::size_t compartment = compartment_at(context.setup.hull(victim), ship.pose, blow.point);
    // Torpedoes and mines tear the hull open anyway: only lesser blows gain from finding it open.
    const bool underwater = blow.cause == Cause::torpedo || blow.cause == Cause::mine;
    const Percent bonus = ship.compartments[compartment].wrecked() && !underwater ? context.rules.wrecked_bonus : 0;
    const Damage damage = can_be_hurt(context.world, ship) ? percent_of(blow.damage, 100 + bonus) : 0;
    context.emit({.kind = EventKind::hit,
                  .ship = victim,
                  .by = blow.by,
                  .cause = blow.cause,
                  .part = static_cast<std::uint8_t>(compartment),
                  .direction = blow.direction,
                  .position = blow.point,
                  .amount = damage},
                 blow.key);
    if (damage == 0) {
        return;
    }
    damage_compartment(context, victim, compartment, damage);
    if (ship.compartments[compartment].wrecked()) {
        silence_turrets(context, victim, kind_of(compartment));
    }
    damage_hull(context, victim, blow.by, blow.cause, damage);
    if (ship.afloat() && blow.cause != Cause::ram &&
        context.dice(Roll::ignition, blow.key).percent(context.rules.fire_chance)) {
        ship.burnt_by = blow.by;
        ignite(context, victim, compartment, blow.cause, blow.key);
    }
}

void damage_compartment(const Context& context, ShipId victim, std::size_t compartment, Damage damage) {
    const Damage strength = context.setup.class_rules(victim).compartment;
    Compartment& struck = context.world.ship(victim).compartments[compartment];
    const bool was_wrecked = struck.wrecked();
    struck.damage = std::min(struck.damage + std::min(damage, strength) * 100 / strength, 100);
    if (struck.wrecked() && !was_wrecked) {
        silence_turrets(context, victim, kind_of(compartment));
    }
}

void damage_hull(const Context& context, ShipId victim, ShipId by, Cause cause, Damage damage) {
    World& world = context.world;
    Ship& ship = world.ship(victim);
    if (!can_be_hurt(world, ship)) {
        return;
    }
    const Damage taken = std::min(damage, world.provisional ? ship.hull - 1 : ship.hull);
    ship.hull -= taken;
    add_to_total(world.record(victim).damage_taken, taken);
    add_to_total(world.damage_by_cause[static_cast<std::size_t>(cause)], taken);
    if (by != ShipId::none) {
        add_to_total(world.record(by).damage_dealt, taken);
    }
    if (ship.hull == 0) {
        sink(context, victim, by, cause);
    }
}

void sink(const Context& context, ShipId victim, ShipId by, Cause cause) {
    World& world = context.world;
    Ship& ship = world.ship(victim);
    ship.state = ShipState::sunk;
    ship.hull = 0;
    ship.magazine_fuse = 0;
    ship.sinking = {world.tick, cause, by};
    // Chosen now, so that it is confirmed before the owner's GOODBYE starts the wait.
    ship.next_spawn = safest_spawn(context, victim);
    ++world.record(victim).times_sunk;
    if (by != ShipId::none) {
        ++world.record(by).sinkings;
        if (context.setup.mode == Mode::deathmatch) {
            score_for(context, by);
        }
    }
    context.emit({.kind = EventKind::sunk,
                  .ship = victim,
                  .by = by,
                  .cause = cause,
                  .direction = ship.pose.heading,
                  .position = ship.pose.position},
                 key_of(ship.life));
}

} // namespace broadside::world
