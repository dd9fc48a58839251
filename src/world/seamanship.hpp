#pragma once

#include "sea/collision.hpp"
#include "world/world.hpp"

// Sums that the world and the crews must do alike, or honest messages would be doubted.

namespace broadside::world {

/// The furthest that the world lets a ship of that class move in one tick.
Distance longest_move(const Rules& rules, ShipClass ship_class);

inline sea::Draught draught_of(const ClassRules& rules) {
    return rules.crosses_reefs != 0 ? sea::Draught::shallow : sea::Draught::deep;
}

/// Within 4% of `length`, and several times quicker.
constexpr Distance rough_length(Vec v) {
    const Distance across = v.x < 0 ? -v.x : v.x;
    const Distance along = v.y < 0 ? -v.y : v.y;
    return (123 * std::max(across, along) + 51 * std::min(across, along)) / 128;
}

/// Where something that leaves `from` at `speed` meets a mark that holds its velocity.
Vec lead(Vec from, Speed speed, Vec mark, Vec mark_velocity);

/// Whether `other`, which may be any number, is a foe of `ship` and afloat.
inline bool is_live_foe(const Setup& setup, const World& world, ShipId ship, ShipId other) {
    return setup.has(other) && !setup.allied(ship, other) && world.ship(other).afloat();
}

/// The bearing, from the bow, that a ship's turrets turn to follow a target.
Turn bearing_to_lay(const Ship& ship, const Ship& target, Speed shell_speed);

/// The shorter way round from one bearing to another.
constexpr Turn turn_between(Turn from, Turn to) {
    return (Angle{} + to) - (Angle{} + from);
}

/// The wire can say only whole headings, and positions from 0 to 65,535.
wire::Update update_for(ShipId ship, Pose pose);

constexpr Pose pose_in(const wire::Update& update) {
    return {{update.x, update.y}, Angle::from_heading(update.heading)};
}

} // namespace broadside::world
