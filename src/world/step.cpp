#include "world/step.hpp"

#include "world/seamanship.hpp"
#include "world/systems/systems.hpp"

namespace broadside::world {

World initial_world(const Setup& setup) {
    World world;
    for (const ShipId ship : setup.ships()) {
        world.record(ship).person = !setup.seat(ship).bot;
    }
    Events none;
    begin_round({setup, world, none}, setup.rules.first_countdown);
    return world;
}

void step(const Setup& setup, World& world, wire::TickMessages messages, Events& events) {
    if (!world.finished()) {
        const Context context{setup, world, events};
        obey(context, messages);
        work_mounts(context);
        move_projectiles(context);
        if (world.phase == Phase::battle) {
            ram(context);
            burn(context);
            run_pickups(context);
            run_storm(context);
            run_respawns(context);
            run_lighthouse(context);
        }
        run_rounds(context);
    }
    ++world.tick;
}

std::optional<wire::Update> carry_forward(const World& world, ShipId id) {
    const Ship& ship = world.ship(id);
    if (!ship.afloat() || !world.under_way() || ship.velocity == Vec{}) {
        return std::nullopt;
    }
    // Seen from a ship heading north, a velocity is so much ahead and so much to starboard: turn that ship.
    const Vec next = point_on({ship.pose.position, Angle{} + ship.turn_rate}, -ship.velocity.y, ship.velocity.x);
    return update_for(id, {next, ship.pose.heading + ship.turn_rate});
}

} // namespace broadside::world
