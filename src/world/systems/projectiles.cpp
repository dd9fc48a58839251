#include "world/seamanship.hpp"
#include "world/systems/systems.hpp"

#include <limits>

namespace broadside::world {
namespace {

Cause cause_of(const Projectile& projectile) {
    return projectile.munition == Munition::shell ? Cause::shell : Cause::torpedo;
}

void bend(const Context& context, Projectile& shell) {
    const Ship& target = context.world.ship(shell.homing);
    const Speed speed = context.setup.class_rules(shell.owner).shell_speed;
    const Vec way = lead(shell.position, speed, point_on(target.pose, shell.mark), target.velocity) - shell.position;
    if (!target.afloat() || dot(way, shell.velocity) <= 0) {
        shell.homing = ShipId::none;
        return;
    }
    const Angle course = angle_of(shell.velocity);
    const Turn most = context.rules.shell_bend;
    shell.velocity = towards(course + std::clamp(angle_of(way) - course, -most, most), speed);
}

/// The first foe whose hull the path from the projectile to `end` touches.
ShipId ship_struck(const Context& context, const Projectile& projectile, Vec end) {
    constexpr Distance longest_path = std::numeric_limits<decltype(wire::Fire::speed)>::max() + sea::max_current;
    for (const ShipId id : context.setup.ships()) {
        const Pose pose = context.world.ship(id).pose;
        if (within(end, pose.position, max_hull_reach + longest_path) &&
            is_live_foe(context.setup, context.world, projectile.owner, id) &&
            contact_between({projectile.position, end, 0}, keel_of(context.setup.hull(id), pose))) {
            return id;
        }
    }
    return ShipId::none;
}

void hit_ship(const Context& context, const Projectile& projectile, ShipId victim, Vec end) {
    const bool shell = projectile.munition == Munition::shell;
    Record& record = context.world.record(projectile.owner);
    ++record.hits;
    record.torpedo_hits += shell ? 0 : 1;
    const Damage damage = shell ? percent_of(context.setup.class_rules(projectile.owner).shell_damage,
                                             100 - context.setup.class_rules(victim).armour)
                                : context.rules.torpedo_damage;
    // The middle of this tick's path is still on the side that the projectile came from.
    const Vec point = (projectile.position + end) / 2;
    strike(context, victim,
           {projectile.owner, cause_of(projectile), damage, point, angle_of(projectile.velocity), projectile.id});
}

void mark_end(const Context& context, const Projectile& projectile, EventKind kind, Vec position) {
    context.emit({.kind = kind,
                  .by = projectile.owner,
                  .cause = cause_of(projectile),
                  .direction = angle_of(projectile.velocity),
                  .position = position},
                 projectile.id);
}

void hit_land(const Context& context, const Projectile& projectile, const sea::Hit& hit) {
    sea::Breaches& breaches = context.world.breaches;
    if (!context.chart.contains(hit.cell)) {
        mark_end(context, projectile, EventKind::splash, hit.point);
    } else if (breaches.shatter(context.chart, hit.cell)) {
        breaches.blast(context.chart, hit.point, context.rules.breach_radius);
        ++context.world.record(projectile.owner).walls_broken;
        mark_end(context, projectile, EventKind::wall_broken, centre_of(hit.cell));
    } else {
        mark_end(context, projectile, EventKind::land_hit, hit.point);
    }
}

void fall(const Context& context, const Projectile& projectile) {
    const bool ashore =
        sea::blocks(context.chart, context.world.breaches, cell_at(projectile.position), sea::torpedo_profile);
    mark_end(context, projectile, ashore ? EventKind::land_hit : EventKind::splash, projectile.position);
}

/// Moves it one tick on, and says whether it is still going.
bool fly(const Context& context, Projectile& projectile) {
    const bool shell = projectile.munition == Munition::shell;
    if (projectile.homing != ShipId::none) {
        bend(context, projectile);
    }
    const Vec from = projectile.position;
    const Vec to = from + projectile.velocity + (shell ? Vec{} : context.chart.current_at(from));
    const std::optional<sea::Hit> land =
        sea::sweep(context.chart, context.world.breaches, from, to, shell ? sea::shell_profile : sea::torpedo_profile);
    const Vec end = land ? land->point : to;
    if (const ShipId victim = ship_struck(context, projectile, end); victim != ShipId::none) {
        hit_ship(context, projectile, victim, end);
        return false;
    }
    if (land) {
        hit_land(context, projectile, *land);
        return false;
    }
    projectile.position = to;
    if (++projectile.age >= projectile.flight) {
        fall(context, projectile);
        return false;
    }
    return true;
}

} // namespace

void move_projectiles(const Context& context) {
    for (Projectile& projectile : context.world.projectiles) {
        if (!fly(context, projectile)) {
            projectile.flight = 0;
        }
    }
    context.world.projectiles.erase_if([](const Projectile& projectile) { return projectile.flight == 0; });
}

} // namespace broadside::world
