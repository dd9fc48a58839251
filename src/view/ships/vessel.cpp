#include "view/ships/vessel.hpp"

#include <utility>

namespace broadside::view {
namespace {

constexpr float correction_kept = 0.86F; ///< Each tick.
constexpr float largest_correction = 64; ///< Pixels. A longer jump is shown as one.
constexpr float heading_catch_up = 0.3F; ///< Each tick.
constexpr float heel_per_turn = 7;       ///< Radians of roll, for each radian a tick of turn at a pixel a tick.
constexpr float steepest_heel = 0.24F;
constexpr float list_per_damage = 0.0009F; ///< For each percent by which one side is the worse damaged.
constexpr float sinking_list = 0.6F;
constexpr float roll_stiffness = 0.02F;
constexpr float roll_damping = 0.88F;
constexpr float recoil_roll = 0.03F;
constexpr float impact_roll = 0.06F;
constexpr float coasting_kept = 0.93F;
constexpr float speed_catch_up = 0.3F;
constexpr wire::Tick prize_ticks = 70;
constexpr wire::Tick hull_loss_shown = 18;  ///< Ticks after a hit, before the loss starts to run down.
constexpr world::Damage hull_run_down = 12; ///< Each tick.
constexpr float gentlest_shock = 0.3F;      ///< Pixels a tick. A slower touch only scrapes.
constexpr wire::Tick shock_gap = 40;        ///< A hull that works along a shore strikes it only once.

float list_of(const world::Ship& ship) {
    world::Percent imbalance = 0;
    for (std::size_t index = 0; index < world::compartment_count; ++index) {
        imbalance += ship.compartments[index].damage * (world::side_of(index) == world::Side::starboard ? 1 : -1);
    }
    const float list = static_cast<float>(imbalance) * list_per_damage;
    return ship.afloat() ? list : std::copysign(sinking_list, list);
}

} // namespace

void Vessel::observe(const world::Ship& ship, wire::Tick tick) {
    if (ship.life != life_) {
        place(ship, tick);
    }
    before_ = latest_;
    ticks_wrecked_ = ship.afloat() ? 0 : ticks_wrecked_ + 1;
    if (ship.afloat()) {
        sail(ship);
    } else {
        latest_.speed *= coasting_kept;
        latest_.position += direction(latest_.heading) * latest_.speed;
    }
    rock(ship);
    wake_.extend(tick, latest_.passage());
    if (ship.hull < std::exchange(hull_, ship.hull)) {
        hull_fell_ = tick;
    }
    recent_hull_ = std::max(hull_, recent_hull_ - (tick - hull_fell_ > hull_loss_shown ? hull_run_down : 0));
    if (tick - prize_taken_ > prize_ticks) {
        prize_ = world::Pickup::none;
    }
}

void Vessel::touch(const std::optional<Shore>& shore, wire::Tick tick) {
    shore_ = shore;
    if (!shore_) {
        return;
    }
    const Spot ahead = direction(before_.heading);
    const float closing = -dot(ahead, shore_->seaward) * before_.speed;
    if (closing >= gentlest_shock && tick - struck_ > shock_gap) {
        struck_ = tick;
        shore_->shock = closing;
        roll_rate_ += std::copysign(closing * impact_roll * 2, dot(shore_->seaward, starboard_of(ahead)));
    }
}

void Vessel::place(const world::Ship& ship, wire::Tick tick) {
    *this = {};
    life_ = ship.life;
    placed_ = tick;
    // After a seek she may have sunk long ago.
    ticks_wrecked_ = ship.afloat() ? 0 : std::max(tick - ship.sinking.tick, 0);
    truth_ = spot_of(ship.pose.position - ship.velocity);
    latest_ = {.position = spot_of(ship.pose.position), .heading = in_radians(ship.pose.heading.raw)};
    for (std::size_t turret = 0; turret < world::max_turrets; ++turret) {
        latest_.bearings[turret] = in_radians(ship.turrets[turret].bearing);
    }
}

void Vessel::sail(const world::Ship& ship) {
    // Any move that the ship's own velocity does not explain is the network correcting a guess.
    const Spot position = spot_of(ship.pose.position);
    const Spot velocity = spot_of(ship.velocity);
    correction_ = (correction_ + truth_ + velocity - position) * correction_kept;
    if (length(correction_) > largest_correction) {
        correction_ = {};
        before_.position = position;
        wake_ = {};
    }
    truth_ = position;
    latest_.position = position + correction_;

    latest_.heading += in_radians(ship.turn_rate);
    latest_.heading += turn_between(latest_.heading, in_radians(ship.pose.heading.raw)) * heading_catch_up;
    latest_.speed = mix(latest_.speed, dot(velocity, direction(latest_.heading)), speed_catch_up);
    for (std::size_t turret = 0; turret < world::max_turrets; ++turret) {
        latest_.bearings[turret] += turn_between(latest_.bearings[turret], in_radians(ship.turrets[turret].bearing));
    }
}

void Vessel::rock(const world::Ship& ship) {
    const float heel =
        std::clamp(-in_radians(ship.turn_rate) * latest_.speed * heel_per_turn, -steepest_heel, steepest_heel);
    roll_rate_ = roll_rate_ * roll_damping + (heel + list_of(ship) - latest_.roll) * roll_stiffness;
    latest_.roll = std::clamp(latest_.roll + roll_rate_, -sinking_list, sinking_list);
}

void Vessel::feel(const world::Event& event, wire::Tick tick) {
    const float abeam = dot(direction(event.direction), starboard_of(direction(latest_.heading)));
    if (event.kind == world::EventKind::gun_fired) {
        fired_.at(event.part) = tick;
        roll_rate_ -= abeam * recoil_roll;
    } else if (event.kind == world::EventKind::hit) {
        hit_ = tick;
        roll_rate_ += abeam * impact_roll;
    } else if (event.kind == world::EventKind::crate_taken) {
        prize_ = event.pickup;
        prize_taken_ = tick;
    }
}

Stance Vessel::stance(float blend) const {
    Stance result{.position = mix(before_.position, latest_.position, blend),
                  .heading = mix(before_.heading, latest_.heading, blend),
                  .roll = mix(before_.roll, latest_.roll, blend),
                  .speed = latest_.speed};
    for (std::size_t turret = 0; turret < world::max_turrets; ++turret) {
        result.bearings[turret] = mix(before_.bearings[turret], latest_.bearings[turret], blend);
    }
    return result;
}

} // namespace broadside::view
