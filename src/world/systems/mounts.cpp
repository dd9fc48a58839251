#include "world/seamanship.hpp"
#include "world/systems/systems.hpp"

#include <cstdlib>

// Turrets and torpedo tubes: laying, loading and launching.

namespace broadside::world {
namespace {

constexpr std::size_t tube_slot = max_turrets;

Speed believed_speed(const Context& context, Speed claimed, Speed best) {
    const Speed speed = std::clamp(claimed, (best + 1) / 2, best);
    context.world.doubts.clamped += speed != claimed ? 1 : 0;
    return speed;
}

std::optional<std::size_t> loaded_turret_near(const Context& context, ShipId id, Vec start) {
    const Ship& ship = context.world.ship(id);
    const std::span<const Mount> mounts = context.setup.hull(id).turrets;
    for (std::size_t i = 0; i < mounts.size(); ++i) {
        if (ship.turrets[i].reload == 0 &&
            within(start, point_on(ship.pose, mounts[i].forward), context.rules.mount_tolerance)) {
            return i;
        }
    }
    return std::nullopt;
}

/// How far off `course` a shell must fly to pass clear of a hull at that range.
Turn miss_by(const Rules& rules, const Keel& keel, Angle course, Distance range) {
    constexpr Distance unit = 1024;
    const auto width = static_cast<Distance>(std::abs(cross(towards(course, unit), keel.bow - keel.stern)) / unit);
    const Distance wide = width / 2 + keel.radius + rules.miss_margin;
    return std::min(angle_of({wide, -range}) - Angle{}, rules.widest_miss);
}

/// Rolls the hit chance: a shell that passes will bend toward its target, and one that fails is thrown wide.
void roll_shell(const Context& context, const wire::Fire& order, Speed speed, Projectile& shell) {
    const Ship& target = context.world.ship(order.target);
    const Hull& hull = context.setup.hull(order.target);
    const Distance range = length(lead(shell.position, speed, target.pose.position, target.velocity) - shell.position);
    // The reticle promises its chance on any target in range, so the shell follows one that is steaming out of it.
    const Distance gun_range = context.setup.class_rules(order.ship).gun_range;
    const bool in_range = within(context.world.ship(order.ship).pose.position, target.pose.position,
                                 gun_range + context.rules.shell_overshoot);
    shell.flight = ((in_range ? range : std::min(range, gun_range)) + context.rules.shell_overshoot) / speed + 1;

    Random dice = context.dice(Roll::shell, shell.id);
    if (dice.percent(order.hit_chance)) {
        // Without a mark of its own, every shell would strike amidships.
        const Distance half_keel = (hull.length - hull.beam) / 2;
        shell.homing = order.target;
        shell.mark = dice.between(-half_keel, half_keel);
    } else {
        const Angle course = angle_of(shell.velocity);
        const Turn miss = miss_by(context.rules, keel_of(hull, target.pose), course, range);
        shell.velocity = towards(course + (dice.one_in(2) ? miss : -miss), speed);
    }
}

Projectile projectile_for(const Context& context, const wire::Fire& order, std::size_t slot, Speed speed,
                          Distance range) {
    return {.id = context.new_id(order.ship, slot),
            .munition = order.munition,
            .owner = order.ship,
            .position = {order.x, order.y},
            .velocity = towards(angle_of({order.dx, order.dy}), speed),
            .flight = range / speed + 1};
}

void launch(const Context& context, const Projectile& projectile, Event event) {
    context.world.projectiles.push_back(projectile);
    ++context.world.record(projectile.owner).shots;
    event.ship = projectile.owner;
    event.direction = angle_of(projectile.velocity);
    event.position = projectile.position;
    context.emit(event, projectile.id);
}

// A mount that turns out to be silenced or empty still starts its reload. So reloads depend on the ship's own
// messages alone, and no correction to a prediction can make an honest FIRE come too soon.

void fire_shell(const Context& context, const wire::Fire& order) {
    World& world = context.world;
    const ClassRules& rules = context.setup.class_rules(order.ship);
    const std::optional<std::size_t> slot = loaded_turret_near(context, order.ship, {order.x, order.y});
    if (!slot) {
        ++world.doubts.refused;
        return;
    }
    Turret& turret = world.ship(order.ship).turrets[*slot];
    turret.reload = rules.gun_reload;
    if (turret.silenced > 0 || world.projectiles.full()) {
        ++world.doubts.ignored;
        return;
    }
    const Speed speed = believed_speed(context, order.speed, rules.shell_speed);
    Projectile shell = projectile_for(context, order, *slot, speed, rules.gun_range);
    if (is_live_foe(context.setup, world, order.ship, order.target)) {
        roll_shell(context, order, speed, shell);
    }
    launch(context, shell,
           {.kind = EventKind::gun_fired, .by = order.target, .part = static_cast<std::uint8_t>(*slot)});
}

void fire_torpedo(const Context& context, const wire::Fire& order) {
    World& world = context.world;
    Ship& ship = world.ship(order.ship);
    const Vec tube = point_on(ship.pose, context.setup.hull(order.ship).tube);
    if (ship.torpedo_reload > 0 || !within({order.x, order.y}, tube, context.rules.mount_tolerance)) {
        ++world.doubts.refused;
        return;
    }
    ship.torpedo_reload = context.setup.class_rules(order.ship).torpedo_reload;
    if (ship.torpedoes == 0 || world.projectiles.full()) {
        ++world.doubts.ignored;
        return;
    }
    --ship.torpedoes;
    const Speed speed = believed_speed(context, order.speed, context.rules.torpedo_speed);
    launch(context, projectile_for(context, order, tube_slot, speed, context.rules.torpedo_range),
           {.kind = EventKind::torpedo_fired});
}

void work_turrets(const Context& context, ShipId id) {
    Ship& ship = context.world.ship(id);
    const ClassRules& rules = context.setup.class_rules(id);
    const std::span<const Mount> mounts = context.setup.hull(id).turrets;
    const bool locked = is_live_foe(context.setup, context.world, id, ship.lock);
    const Turn wanted = locked ? bearing_to_lay(ship, context.world.ship(ship.lock), rules.shell_speed) : 0;
    for (std::size_t i = 0; i < mounts.size(); ++i) {
        Turret& turret = ship.turrets[i];
        count_down(turret.reload);
        count_down(turret.silenced);
        if (turret.silenced == 0) {
            // Measured from its rest, a turret never swings through the superstructure.
            const Turn rest = mounts[i].rest();
            const Turn goal = rest + (locked ? std::clamp(turn_between(rest, wanted), -rules.arc, rules.arc) : 0);
            turret.bearing += std::clamp(goal - turret.bearing, -rules.traverse, rules.traverse);
        }
    }
}

void work_tube(Ship& ship, const ClassRules& rules) {
    count_down(ship.torpedo_reload);
    if (ship.torpedoes > 0 || rules.torpedo_restock == 0) {
        ship.torpedo_restock = 0;
    } else if (++ship.torpedo_restock >= rules.torpedo_restock) {
        ship.torpedoes = 1;
        ship.torpedo_restock = 0;
    }
}

} // namespace

void fire(const Context& context, const wire::Fire& order) {
    if (order.dx == 0 && order.dy == 0) {
        ++context.world.doubts.refused;
    } else if (order.munition == Munition::shell) {
        fire_shell(context, order);
    } else {
        fire_torpedo(context, order);
    }
}

void work_mounts(const Context& context) {
    for (const ShipId id : context.setup.ships()) {
        if (Ship& ship = context.world.ship(id); ship.afloat()) {
            work_turrets(context, id);
            work_tube(ship, context.setup.class_rules(id));
        }
    }
}

} // namespace broadside::world
