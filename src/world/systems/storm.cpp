#include "world/systems/systems.hpp"

// The storm closes on the lighthouse until no calm is left, so every round of `last-afloat` ends.

namespace broadside::world {
namespace {

/// People are in the match, and have only bots left to watch.
bool people_are_waiting(const World& world) {
    bool waiting = false;
    for (const ShipId id : wire::all_ships) {
        if (world.record(id).person) {
            if (world.ship(id).afloat()) {
                return false;
            }
            waiting = true;
        }
    }
    return waiting;
}

void raise_storm(const Context& context) {
    World& world = context.world;
    const Vec eye = centre_of(context.chart.marks().lighthouse);
    const Vec extent = context.chart.extent();
    const Distance furthest_corner = length({std::max(eye.x, extent.x - eye.x), std::max(eye.y, extent.y - eye.y)});
    Distance furthest_ship = 0;
    for (const Ship& ship : world.ships) {
        furthest_ship = ship.afloat() ? std::max(furthest_ship, length(ship.pose.position - eye)) : furthest_ship;
    }
    world.storm = {.active = true,
                   .calm = {eye, std::min(furthest_ship + context.rules.storm_margin, furthest_corner)},
                   .closing = context.rules.storm_closing};
    context.emit({.kind = EventKind::storm_began, .position = eye}, key_of(world.round));
}

void batter(const Context& context, ShipId id) {
    const Damage damage = std::max(percent_of(context.setup.class_rules(id).hull, context.rules.storm_damage), 1);
    context.emit({.kind = EventKind::hit,
                  .ship = id,
                  .cause = Cause::storm,
                  .position = context.world.ship(id).pose.position,
                  .amount = damage},
                 key_of(context.world.tick));
    damage_hull(context, id, ShipId::none, Cause::storm, damage);
}

} // namespace

void run_storm(const Context& context) {
    World& world = context.world;
    Storm& storm = world.storm;
    if (context.setup.mode != Mode::last_afloat) {
        return;
    }
    const bool hurried = people_are_waiting(world);
    if (!storm.active) {
        if ((!hurried && world.clock < context.rules.storm_start) || !foes_afloat(context)) {
            return;
        }
        raise_storm(context);
    }
    if (hurried) {
        storm.closing = std::min(storm.closing, context.rules.storm_hurried_closing);
    }
    if (storm.closing > 0) {
        // Rounded to the nearest, or the edge would crawl at first and race at the end.
        storm.calm.radius -= (storm.calm.radius + storm.closing / 2) / storm.closing;
        --storm.closing;
    }
    if (!context.on_pulse()) {
        return;
    }
    for (const ShipId id : context.setup.ships()) {
        if (const Ship& ship = world.ship(id);
            ship.afloat() && (storm.closing == 0 || !storm.calm.contains(ship.pose.position))) {
            batter(context, id);
        }
    }
}

} // namespace broadside::world
