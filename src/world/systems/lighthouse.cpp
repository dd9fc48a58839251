#include "world/systems/systems.hpp"

namespace broadside::world {

void run_lighthouse(const Context& context) {
    const Setup& setup = context.setup;
    World& world = context.world;
    Lighthouse& light = world.lighthouse;
    if (setup.mode != Mode::lighthouse) {
        return;
    }
    const auto in_water = [&](ShipId id) {
        return world.ship(id).afloat() && light.water.contains(world.ship(id).pose.position);
    };
    ShipId first = ShipId::none;
    light.contested = false;
    for (const ShipId id : setup.ships()) {
        if (in_water(id)) {
            first = first == ShipId::none ? id : first;
            light.contested = light.contested || !setup.allied(first, id);
        }
    }
    if (first == ShipId::none || light.contested) {
        light.holder = ShipId::none;
        return;
    }
    if (light.holder == ShipId::none || !setup.allied(light.holder, first)) {
        light.held = 0;
        context.emit({.kind = EventKind::lighthouse_taken, .ship = first, .position = light.water.centre},
                     key_of(++light.takings));
    }
    light.holder = first;
    for (const ShipId id : setup.ships()) {
        world.record(id).lighthouse_time += in_water(id) ? 1 : 0;
    }
    if (++light.held >= context.rules.lighthouse_point) {
        light.held = 0;
        score_for(context, first);
    }
}

} // namespace broadside::world
