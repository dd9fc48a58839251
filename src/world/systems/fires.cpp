#include "world/systems/systems.hpp"

namespace broadside::world {
namespace {

bool magazine_burns(const Ship& ship) {
    return ship.compartments[compartment_of(CompartmentKind::magazine, Side::port)].burning() ||
           ship.compartments[compartment_of(CompartmentKind::magazine, Side::starboard)].burning();
}

/// The compartment ahead, astern or across the keel. At either end of the hull, across is twice as likely.
std::size_t neighbour_of(std::size_t compartment, Random& dice) {
    const std::size_t section = compartment % compartments_a_side;
    const std::int32_t way = dice.below(3);
    if (way == 0 && section > 0) {
        return compartment - 1;
    }
    if (way == 1 && section + 1 < compartments_a_side) {
        return compartment + 1;
    }
    return (compartment + compartments_a_side) % compartment_count;
}

void pulse_fires(const Context& context, ShipId id) {
    const Rules& rules = context.rules;
    Ship& ship = context.world.ship(id);
    const bool slow = within(ship.velocity, {}, percent_of(context.setup.class_rules(id).speed, rules.low_speed));
    const Tick fought = slow ? percent_of(rules.pulse, rules.fire_fighting) : rules.pulse;
    // A copy, so that a fire does not spread twice in one pulse.
    const auto before = ship.compartments;
    for (std::size_t i = 0; i < compartment_count && ship.afloat(); ++i) {
        if (!before[i].burning()) {
            continue;
        }
        const ThingId key = context.new_id(id, i);
        if (Random dice = context.dice(Roll::spread, key); dice.percent(rules.fire_spread)) {
            ignite(context, id, neighbour_of(i, dice), Cause::fire, key);
        }
        ship.compartments[i].fire = std::max(ship.compartments[i].fire - fought, 0);
        damage_compartment(context, id, i, rules.fire_damage);
        damage_hull(context, id, ship.burnt_by, Cause::fire, rules.fire_damage);
    }
}

void blow_magazine(const Context& context, ShipId id) {
    Ship& ship = context.world.ship(id);
    const ClassRules& rules = context.setup.class_rules(id);
    const Damage damage = percent_of(rules.hull, context.rules.magazine_damage);
    ship.magazine_blown = true;
    Vec twice_the_middle;
    for (const Side side : {Side::port, Side::starboard}) {
        const std::size_t magazine = compartment_of(CompartmentKind::magazine, side);
        damage_compartment(context, id, magazine, rules.compartment);
        twice_the_middle += compartment_centre(context.setup.hull(id), ship.pose, magazine);
    }
    context.emit({.kind = EventKind::magazine_blew,
                  .ship = id,
                  .by = ship.burnt_by,
                  .cause = Cause::magazine,
                  .position = twice_the_middle / 2,
                  .amount = damage},
                 key_of(ship.life));
    damage_hull(context, id, ship.burnt_by, Cause::magazine, damage);
}

} // namespace

void ignite(const Context& context, ShipId victim, std::size_t compartment, Cause cause, std::uint64_t key) {
    Ship& ship = context.world.ship(victim);
    if (ship.compartments[compartment].burning()) {
        return;
    }
    ship.compartments[compartment].fire = context.rules.fire_time;
    Event event{.kind = EventKind::fire_started,
                .ship = victim,
                .cause = cause,
                .part = static_cast<std::uint8_t>(compartment),
                .position = compartment_centre(context.setup.hull(victim), ship.pose, compartment)};
    context.emit(event, key);
    if (kind_of(compartment) == CompartmentKind::magazine && ship.magazine_fuse == 0 && !ship.magazine_blown) {
        ship.magazine_fuse = context.rules.magazine_warning;
        event.kind = EventKind::magazine_warning;
        context.emit(event, key);
    }
}

void burn(const Context& context) {
    const bool pulse = context.on_pulse();
    for (const ShipId id : context.setup.ships()) {
        if (pulse) {
            pulse_fires(context, id);
        }
        Ship& ship = context.world.ship(id);
        if (ship.magazine_fuse == 0) {
            continue;
        }
        if (!magazine_burns(ship)) {
            ship.magazine_fuse = 0;
        } else if (--ship.magazine_fuse == 0) {
            blow_magazine(context, id);
        }
    }
}

} // namespace broadside::world
