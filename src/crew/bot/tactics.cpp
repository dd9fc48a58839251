#include "crew/bot/tactics.hpp"

#include "crew/bot/errands.hpp"
#include "crew/bot/gunner.hpp"

#include <cstdlib>

namespace broadside::crew {
namespace {

using world::Side;

constexpr Tick review_period = 24;
constexpr Percent fighting_range = 90; ///< Of the guns' reach.
constexpr Percent mauling = 20;        ///< Of a whole hull.
constexpr Tick withdrawal = wire::seconds(7);
constexpr Distance closing_range = pixels(40);
constexpr Turn widest_torpedo_turn = degrees(100);
/// The range is corrected by up to this much off the beam, which keeps every turret in its arc.
constexpr Turn widest_slant = degrees(42);
constexpr Turn slant_a_pixel = degrees(3) / 2;

// The reasons to fight on one side or the other are weighed as the turn that each is worth.
constexpr Turn nearer_side_worth = degrees(45);
constexpr Turn crossing_bows_worth = degrees(25);
constexpr Turn fresher_side_worth = degrees(1) / 6; ///< For each point of damage that it has less.

Percent damage_on(const world::Ship& ship, Side side) {
    Percent total = 0;
    for (std::size_t i = 0; i < world::compartment_count; ++i) {
        total += world::side_of(i) == side ? ship.compartments[i].damage : 0;
    }
    return total;
}

} // namespace

Course Tactics::plan(const Aboard& aboard, const world::Readout& readout, bool torpedo_run) {
    if (aboard.world.tick >= next_review_ || (target_ != ShipId::none && !aboard.is_foe(target_))) {
        next_review_ = aboard.world.tick + review_period;
        target_ = best_target(aboard, temper_, target_);
        count_the_cost(aboard);
        errand_ = best_errand(aboard, temper_, target_, aboard.world.tick < withdraw_until_);
        choose_side(aboard);
    }
    Course course = errand_ ? navigator_.course_for(aboard, *errand_) : manoeuvre(aboard, readout, torpedo_run);
    const bool room_to_dawdle = aboard.chart.sea_room(aboard.position()) >= aboard.hull.length * 3 / 4;
    if (room_to_dawdle && temper_.tactician && aboard.ship.magazine_fuse > 0) {
        course.telegraph = Telegraph::slow;
    } else if (room_to_dawdle && readout.aim == world::Aim::clear) {
        course.telegraph = temper_.cruising;
    }
    return course;
}

Course Tactics::manoeuvre(const Aboard& aboard, const world::Readout& readout, bool torpedo_run) {
    const world::Circle& light = aboard.world.lighthouse.water;
    const bool near_target = target_ != ShipId::none && aboard.distance_to(target_) < aboard.class_rules.gun_range;
    if (light.radius > 0 && !(near_target && light.contains(aboard.world.ship(target_).pose.position))) {
        clockwise_ = cross(aboard.ship.velocity, light.centre - aboard.position()) >= 0;
        return circle(aboard, {light.centre, light.radius * 2 / 3});
    }
    return target_ == ShipId::none ? Course{} : fight(aboard, readout, torpedo_run);
}

Course Tactics::fight(const Aboard& aboard, const world::Readout& readout, bool torpedo_run) {
    const world::Ship& target = aboard.world.ship(target_);
    const Distance reach = aboard.class_rules.gun_range;
    if (readout.aim == world::Aim::blocked || aboard.distance_to(target_) > reach + closing_range / 2) {
        return navigator_.course_for(aboard, {target.pose.position, closing_range});
    }
    if (const std::optional<Angle> solution = torpedo_solution(aboard, temper_, target_); solution && torpedo_run) {
        if (const Turn turn = *solution - aboard.ship.pose.heading; std::abs(turn) < widest_torpedo_turn) {
            return {turn};
        }
    }
    return circle(aboard, {target.pose.position, percent_of(reach, fighting_range)});
}

Course Tactics::circle(const Aboard& aboard, world::Circle ring) const {
    const Vec inward = ring.centre - aboard.position();
    const std::int32_t too_far = (world::rough_length(inward) - ring.radius) / units_per_pixel;
    const Turn off_bow = quarter_turn - std::clamp(too_far * slant_a_pixel, -widest_slant, widest_slant);
    return {angle_of(inward) + (clockwise_ ? -off_bow : off_bow) - aboard.ship.pose.heading};
}

/// A bot fights in passes: it draws off once it has spent a torpedo, or taken a mauling.
void Tactics::count_the_cost(const Aboard& aboard) {
    const world::Ship& ship = aboard.ship;
    const bool under_guns = target_ != ShipId::none &&
                            aboard.distance_to(target_) < aboard.setup.class_rules(target_).gun_range + closing_range;
    if (hull_before_ - ship.hull >= percent_of(aboard.class_rules.hull, mauling) ||
        (ship.torpedoes < torpedoes_before_ && under_guns)) {
        withdraw_until_ = aboard.world.tick + withdrawal;
        hull_before_ = ship.hull;
    }
    hull_before_ = std::max(hull_before_, ship.hull);
    torpedoes_before_ = ship.torpedoes;
}

void Tactics::choose_side(const Aboard& aboard) {
    if (target_ == ShipId::none) {
        return;
    }
    const world::Ship& target = aboard.world.ship(target_);
    const Angle bearing = angle_of(target.pose.position - aboard.position());
    Turn starboard = std::clamp(bearing - aboard.ship.pose.heading, -nearer_side_worth, nearer_side_worth);
    if (temper_.tactician) {
        // Going the way that the target points takes this ship across its bows.
        starboard += (target.pose.heading - bearing) < 0 ? crossing_bows_worth : -crossing_bows_worth;
        starboard +=
            (damage_on(aboard.ship, Side::port) - damage_on(aboard.ship, Side::starboard)) * fresher_side_worth;
    }
    clockwise_ = starboard >= 0;
}

} // namespace broadside::crew
