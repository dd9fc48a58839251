#include "crew/helm.hpp"

#include <cstdlib>

namespace broadside::crew {
namespace {

constexpr Tick telegraph_repeat = 12;
constexpr Tick heel_time = 24;
/// Land that meets the bow less squarely than this is a glancing blow.
constexpr Percent glancing = 35;
/// A ship is close inshore for this long after it touches land.
constexpr Tick inshore_time = 20;
/// A hull that leans on land touches it only now and then, and counts as touching in between.
constexpr Tick touch_memory = 4;
constexpr Tick swing_patience = 12;
/// Boosting, backing and working off land answer this many times faster than plain steaming.
constexpr std::int32_t urgency = 4;
/// Screws that turn against the ship's way take it off faster still.
constexpr std::int32_t reversing = 8;
/// Kept in hand from the longest move, for rounding to the wire's units.
constexpr Distance wire_rounding = 2;

std::int32_t approach(std::int32_t value, std::int32_t goal, std::int32_t step) {
    return value + std::clamp(goal - value, -step, step);
}

} // namespace

void Helm::take_orders(const world::Rules& rules, const Controls& controls) {
    ring(controls);
    const std::int32_t wanted = std::clamp(controls.rudder, -full_rudder, full_rudder);
    const std::int32_t step = (full_rudder + rules.rudder_time - 1) / rules.rudder_time;
    // The rudder centres twice as fast as it goes over, so that a turn stops where the player lets go.
    rudder_ = approach(rudder_, wanted, (wanted - rudder_) * rudder_ < 0 ? 2 * step : step);
    heel_ += (rudder_ * fine - heel_) / heel_time;
}

void Helm::ring(const Controls& controls) {
    const std::int32_t lever = (controls.ahead ? 1 : 0) - (controls.astern ? 1 : 0);
    lever_held_ = lever == lever_ ? (lever_held_ + 1) % telegraph_repeat : 0;
    lever_ = lever;
    if (telegraph_ == Telegraph::astern && lever >= 0) {
        telegraph_ = Telegraph::stop;
    }
    if (lever < 0 && way_ > 0 && aground()) {
        // With its bow on the rocks, a ship has no use for the notches in between.
        telegraph_ = Telegraph::astern;
    } else if (lever_held_ == 0) {
        const std::int32_t notch = static_cast<std::int32_t>(telegraph_) + lever;
        telegraph_ = static_cast<Telegraph>(std::clamp(notch, 0, static_cast<std::int32_t>(Telegraph::full)));
    }
}

bool Helm::aground() const {
    return driving_ashore() && std::abs(*head_on_) >= glancing;
}

Percent Helm::heel() const {
    return std::abs(heel_) / fine;
}

bool Helm::close_inshore() const {
    return since_touch_ < inshore_time;
}

world::Pose Helm::sail(const Aboard& aboard, Vec shove) {
    if (reported_ != aboard.ship.pose) {
        pick_up(aboard);
    }
    gather_way(aboard);
    velocity_ += (towards(pose_.heading, way_) - velocity_) / aboard.rules.drift_time;
    if (way_ == 0 && within(velocity_, {}, fine)) {
        velocity_ = {};
    }
    const FinePose start = pose_;
    const Vec set = aboard.chart.current_at(aboard.position()) + shove + (aground() ? backwash(aboard) : Vec{});
    const Turn wanted = turn(aboard);
    make_way(aboard, velocity_ + set * fine, wanted);
    mind_swing(wanted, pose_.heading - start.heading);

    const Distance longest = longest_move(aboard.rules, aboard.setup.seat(aboard.id).ship_class);
    const Distance limit = std::max(longest - wire_rounding, 0) * fine;
    if (!within(pose_.position, start.position, limit)) {
        pose_.position = start.position + with_length(pose_.position - start.position, limit);
    }
    reported_ = world::pose_in(world::update_for(aboard.id, pose_.coarse()));
    return *reported_;
}

void Helm::pick_up(const Aboard& aboard) {
    const world::Ship& ship = aboard.ship;
    pose_ = {ship.pose.position * fine + Vec{fine / 2, fine / 2}, ship.pose.heading};
    const Vec through_water = ship.velocity - aboard.chart.current_at(ship.pose.position);
    velocity_ = through_water * fine;
    way_ = static_cast<Speed>(dot(through_water, towards(pose_.heading, fine)));
    head_on_.reset();
    since_touch_ = inshore_time;
}

void Helm::gather_way(const Aboard& aboard) {
    const Speed best = aboard.class_rules.speed * fine;
    const Percent drag = percent_of(aboard.rules.turn_drag, std::abs(rudder_));
    const Speed wanted = percent_of(percent_of(best, aboard.power(telegraph_)), 100 - drag);
    Speed step = std::max(best / aboard.class_rules.gather_way, 1);
    if ((way_ < 0 && wanted > 0) || (way_ > 0 && wanted < 0)) {
        step *= reversing;
    } else if (close_inshore() || aboard.ship.boost > 0 || telegraph_ == Telegraph::astern || way_ < 0) {
        step *= urgency;
    }
    way_ = approach(way_, wanted, step);
}

Turn Helm::turn(const Aboard& aboard) const {
    if (!close_inshore()) {
        return percent_of(aboard.best_turn(), rudder_);
    }
    // Here the screws turn the ship, whatever the state of its steering. So does land, unless the rudder says
    // otherwise.
    const bool slides = driving_ashore() && swing_ * rudder_ >= 0;
    const Percent effort = percent_of(aboard.rules.turn_aground, rudder_) + (slides ? swing_ * 100 : 0);
    return percent_of(full_turn / aboard.class_rules.circle, effort);
}

void Helm::make_way(const Aboard& aboard, Vec move, Turn turn) {
    since_touch_ = std::min(since_touch_ + 1, inshore_time);
    if (since_touch_ > touch_memory) {
        head_on_.reset();
    }
    if (try_move(aboard, move, turn)) {
        return;
    }
    // In a gap too tight for that, the ship scrapes along its own keel, or else turns where it lies.
    velocity_ = towards(pose_.heading, way_);
    if (!try_move(aboard, velocity_, 0)) {
        velocity_ = {};
        try_move(aboard, {}, turn);
    }
}

/// A ship that land cannot swing one way is swung the other.
void Helm::mind_swing(Turn wanted, Turn made) {
    const bool balked = driving_ashore() && made * swing_ < wanted * swing_ / 2;
    balked_ = std::max(balked_ + (balked ? 1 : -1), 0);
    if (balked_ >= swing_patience) {
        swing_ = -swing_;
        balked_ = 0;
    }
}

bool Helm::try_move(const Aboard& aboard, Vec move, Turn turn) {
    const Landfall landfall = move_hull(aboard, pose_, {pose_.position + move, pose_.heading + turn});
    if (landfall.outward && since_touch_ > 0) {
        feel_shore(with_length(*landfall.outward, fine));
    }
    pose_ = landfall.berth.value_or(pose_);
    return landfall.berth.has_value();
}

void Helm::feel_shore(Vec outward) {
    const Vec ahead = towards(pose_.heading, fine);
    const Vec course = way_ < 0 ? -ahead : ahead;
    head_on_ = static_cast<Percent>(-dot(ahead, outward) * 100 / (fine * fine));
    // In a corner, each shore would turn the ship into the other, so it keeps to the way it began, or is steered.
    const bool squarely = std::abs(*head_on_) >= glancing;
    if (squarely && std::abs(rudder_) > full_rudder / 2) {
        swing_ = rudder_ > 0 ? 1 : -1;
    } else if (!squarely || !close_inshore()) {
        swing_ = cross(course, outward) >= 0 ? 1 : -1;
    }
    since_touch_ = 0;
    if (const auto inward = static_cast<Speed>(-dot(velocity_, outward) / fine); inward > 0) {
        velocity_ += scaled(outward, inward, fine);
    }
}

} // namespace broadside::crew
