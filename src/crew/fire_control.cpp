#include "crew/fire_control.hpp"

#include <cstdlib>
#include <utility>

namespace broadside::crew {
namespace {

using world::Aim;

/// The lock passes to a nearer foe only at this share of the distance, so that it does not flicker between two.
constexpr Percent much_nearer = 75;
/// The line of sight is traced only this often, as it is the dearest part of tracking.
constexpr Tick look_period = 6;
constexpr Distance direction_length = 127; ///< The most that the signed bytes of a FIRE hold.

ShipId nearest_foe(const Aboard& aboard) {
    ShipId nearest = ShipId::none;
    for (const ShipId id : aboard.setup.ships()) {
        if (aboard.is_foe(id) && (nearest == ShipId::none || aboard.distance_to(id) < aboard.distance_to(nearest))) {
            nearest = id;
        }
    }
    return nearest;
}

ShipId foe_after(const Aboard& aboard, ShipId from, bool backward) {
    std::size_t index = wire::index_of(from == ShipId::none ? aboard.id : from);
    for (std::size_t tried = 0; tried < wire::max_ships; ++tried) {
        index = (index + (backward ? wire::max_ships - 1 : 1)) % wire::max_ships;
        if (aboard.is_foe(wire::ship_at(index))) {
            return wire::ship_at(index);
        }
    }
    return ShipId::none;
}

wire::Fire fire_order(ShipId ship, wire::Munition munition, Vec start, Angle direction, Speed speed,
                      const world::Readout& readout) {
    const wire::Update on_wire = world::update_for(ship, {start, direction});
    const Vec course = towards(direction, direction_length);
    return {.ship = ship,
            .munition = munition,
            .x = on_wire.x,
            .y = on_wire.y,
            .dx = static_cast<std::int8_t>(course.x),
            .dy = static_cast<std::int8_t>(course.y),
            .speed = static_cast<std::uint8_t>(speed),
            .target = readout.lock,
            .hit_chance = static_cast<std::uint8_t>(readout.hit_chance)};
}

wire::Fire shell_from(const Aboard& aboard, world::Pose pose, std::size_t turret, const world::Readout& readout) {
    const Speed speed = aboard.class_rules.shell_speed;
    const Vec start = point_on(pose, aboard.hull.turrets[turret].forward);
    Angle direction = pose.heading + aboard.ship.turrets[turret].bearing;
    if (readout.lock != ShipId::none) {
        const world::Ship& target = aboard.world.ship(readout.lock);
        direction = angle_of(world::lead(start, speed, target.pose.position, target.velocity) - start);
    }
    return fire_order(aboard.id, wire::Munition::shell, start, direction, speed, readout);
}

bool smoke_between(const Aboard& aboard, Vec from, Vec to) {
    return std::any_of(aboard.world.smoke.begin(), aboard.world.smoke.end(), [&](const world::Smoke& cloud) {
        return world::touches({from, to, aboard.rules.smoke_radius}, cloud.position);
    });
}

} // namespace

void FireControl::track(const Aboard& aboard, const Controls& controls, Percent heel, world::Readout& readout) {
    choose_target(aboard, controls);
    readout.lock = target_;
    readout.hit_chance = 0;
    readout.bearing = {};
    if (target_ == ShipId::none) {
        readout.aim = Aim::no_target;
        return;
    }
    const world::Ship& target = aboard.world.ship(target_);
    const Turn wanted = world::bearing_to_lay(aboard.ship, target, aboard.class_rules.shell_speed);
    bool any_works = false;
    for (std::size_t i = 0; i < aboard.hull.turrets.size(); ++i) {
        const world::Turret& turret = aboard.ship.turrets[i];
        any_works = any_works || turret.silenced == 0;
        readout.bearing[i] = turret.silenced == 0 &&
                             std::abs(world::turn_between(turret.bearing, wanted)) <= aboard.rules.laying_tolerance;
    }
    locked_for_ = std::min(locked_for_ + 1, aboard.rules.lock_time);
    if (!any_works) {
        readout.aim = Aim::guns_wrecked;
    } else if (!within(target.pose.position, aboard.position(), aboard.class_rules.gun_range)) {
        readout.aim = Aim::out_of_range;
        next_look_ = 0;
    } else {
        look(aboard);
        readout.aim = behind_land_ ? Aim::blocked : Aim::clear;
        readout.hit_chance = behind_land_ ? 0 : hit_chance(aboard, heel);
    }
}

void FireControl::choose_target(const Aboard& aboard, const Controls& controls) {
    if (controls.target == aboard.id || !aboard.is_foe(target_)) {
        chosen_ = false;
        lock(nearest_foe(aboard));
    }
    if (aboard.is_foe(controls.target) || controls.next_target != 0) {
        chosen_ = true;
        lock(aboard.is_foe(controls.target) ? controls.target : foe_after(aboard, target_, controls.next_target < 0));
    } else if (!chosen_ && target_ != ShipId::none) {
        const ShipId nearest = nearest_foe(aboard);
        lock(aboard.distance_to(nearest) < percent_of(aboard.distance_to(target_), much_nearer) ? nearest : target_);
    }
}

void FireControl::lock(ShipId target) {
    if (target != target_) {
        target_ = target;
        locked_for_ = 0;
        next_look_ = 0;
    }
}

void FireControl::look(const Aboard& aboard) {
    if (--next_look_ <= 0) {
        const Vec mark = aboard.world.ship(target_).pose.position;
        behind_land_ = !sea::in_sight(aboard.chart, aboard.world.breaches, aboard.position(), mark);
        behind_smoke_ = smoke_between(aboard, aboard.position(), mark);
        next_look_ = look_period;
    }
}

Percent FireControl::hit_chance(const Aboard& aboard, Percent heel) const {
    const world::Rules& rules = aboard.rules;
    const Percent chance = aboard.class_rules.accuracy + rules.lock_bonus * locked_for_ / rules.lock_time -
                           rules.range_penalty * aboard.distance_to(target_) / aboard.class_rules.gun_range -
                           percent_of(rules.turn_penalty, percent_of(heel, heel)) -
                           (behind_smoke_ ? rules.smoke_penalty : 0) -
                           percent_of(rules.bridge_penalty, aboard.ship.damage_to(world::CompartmentKind::bridge)) -
                           aboard.setup.class_rules(target_).evasion;
    return std::clamp(chance, rules.least_chance, rules.most_chance);
}

void FireControl::fire(const Aboard& aboard, world::Pose pose, const Controls& controls, const world::Readout& readout,
                       wire::PlayMessages& out) {
    const world::Ship& ship = aboard.ship;
    salvo_wait_ = std::max(salvo_wait_ - 1, 0);
    // A fresh press always fires, but a held trigger waits for the target to come in range rather than waste a reload.
    const bool held = std::exchange(trigger_held_, controls.guns);
    const bool ordered = controls.guns && (!held || readout.aim != Aim::out_of_range);
    // One press fires the whole broadside: once a salvo has begun, each turret that bears follows in its turn.
    if (salvo_wait_ == 0 && (ordered || salvo_begun_)) {
        salvo_begun_ = false;
        for (std::size_t i = 0; i < aboard.hull.turrets.size() && !salvo_begun_; ++i) {
            if (ship.turrets[i].ready() && (readout.bearing[i] || target_ == ShipId::none)) {
                out.emplace_back(shell_from(aboard, pose, i, readout));
                salvo_wait_ = aboard.rules.salvo_gap;
                salvo_begun_ = true;
            }
        }
    }
    if (controls.torpedoes && ship.torpedoes > 0 && ship.torpedo_reload == 0) {
        out.emplace_back(fire_order(aboard.id, wire::Munition::torpedo, point_on(pose, aboard.hull.tube), pose.heading,
                                    aboard.rules.torpedo_speed, readout));
    }
}

} // namespace broadside::crew
