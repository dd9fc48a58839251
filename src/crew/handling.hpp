#pragma once

#include "world/readout.hpp"
#include "world/seamanship.hpp"

namespace broadside::crew {

using wire::ShipId;
using wire::Tick;
using world::Percent;
using world::percent_of;
using world::Speed;
using world::Telegraph;

/// The length of a vector that stands only for a direction.
inline constexpr Distance direction_unit = 1024;

/// One ship as its crew finds it on this tick.
struct Aboard {
    const world::Setup& setup;
    const world::World& world;
    ShipId id;
    const world::Ship& ship = world.ship(id);
    const world::Rules& rules = setup.rules;
    const world::ClassRules& class_rules = setup.class_rules(id);
    const world::Hull& hull = setup.hull(id);
    const sea::Chart& chart = *setup.chart;

    [[nodiscard]] bool is_foe(ShipId other) const { return world::is_live_foe(setup, world, id, other); }
    [[nodiscard]] Vec position() const { return ship.pose.position; }

    [[nodiscard]] Distance distance_to(ShipId other) const {
        return world::rough_length(world.ship(other).pose.position - position());
    }

    /// Whether a hull of this draught could fill that lane.
    [[nodiscard]] bool floats_in(const sea::Capsule& lane) const {
        return sea::is_clear(chart, world.breaches, lane, world::draught_of(class_rules));
    }

    /// The share of its class's speed that the ship makes at that setting, with its damage and boost. Astern is
    /// negative.
    [[nodiscard]] Percent power(Telegraph telegraph) const;

    [[nodiscard]] Speed speed_at(Telegraph telegraph) const { return percent_of(class_rules.speed, power(telegraph)); }

    /// The turn in a tick with the rudder hard over.
    [[nodiscard]] Turn best_turn() const;

    /// Roughly, at full speed.
    [[nodiscard]] Distance turning_radius() const { return class_rules.speed * class_rules.circle / 7; }
};

} // namespace broadside::crew
