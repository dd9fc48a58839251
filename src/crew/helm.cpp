#include "crew/helm.hpp"

#include <cstdlib>

namespace broadside::crew {
namespace {

constexpr std::int32_t fine = 256;
constexpr Tick telegraph_repeat = 12;
constexpr Tick heel_time = 24;
/// A hull this little way into land counts as clear of it, so that rounding never wedges a ship.
constexpr Distance grazing = 6;
/// More is allowed in a tight gap, and more again going astern, so that a ship can always back out of one.
constexpr Distance scraping = 16;
constexpr Distance backing_off = 48;
/// Only a corrected prediction leaves a hull this deep in land. It may then make any move, so it is never trapped.
constexpr Distance stranded = pixels(2);
constexpr std::int32_t most_shoves = 6;
/// Land that meets the bow less squarely than this is a glancing blow.
constexpr Percent glancing = 35;
/// A ship is close inshore for this long after it touches land.
constexpr Tick swing_memory = 20;
/// Close inshore it pivots on its screws, at this share of its class's turn, whatever the state of its steering.
constexpr Percent pivot = 150;
/// A hull that leans on land touches it only now and then, and counts as aground in between.
constexpr Tick touch_memory = 4;
/// Boosting, backing and working off land answer this many times faster than plain steaming.
constexpr std::int32_t urgency = 4;
/// Screws that turn against the ship's way take it off faster still.
constexpr std::int32_t reversing = 8;

Vec coarse(Vec v) {
    return {v.x >> 8, v.y >> 8};
}

std::int32_t approach(std::int32_t value, std::int32_t goal, std::int32_t step) {
    return value + std::clamp(goal - value, -step, step);
}

std::optional<sea::Contact> land_under(const Aboard& aboard, world::Pose pose) {
    if (aboard.chart.sea_room(pose.position) > aboard.hull.length / 2) {
        return std::nullopt;
    }
    const world::Keel keel = keel_of(aboard.hull, pose);
    return sea::contact(aboard.chart, aboard.world.breaches, {keel.stern, keel.bow, keel.radius},
                        world::draught_of(aboard.class_rules));
}

Distance depth_of(const std::optional<sea::Contact>& contact) {
    return contact ? length(contact->push) : 0;
}

} // namespace

Vec fend_off(const Aboard& aboard) {
    Vec total;
    for (const ShipId other : aboard.setup.ships()) {
        const world::Ship& ship = aboard.world.ship(other);
        const world::Hull& hull = aboard.setup.hull(other);
        if (other == aboard.id || !ship.afloat() ||
            !within(ship.pose.position, aboard.position(), (hull.length + aboard.hull.length) / 2)) {
            continue;
        }
        if (const auto contact = contact_between(keel_of(aboard.hull, aboard.ship.pose), keel_of(hull, ship.pose))) {
            const std::int32_t other_mass = aboard.setup.class_rules(other).mass;
            total += scaled(contact->escape, other_mass, other_mass + aboard.class_rules.mass);
        }
    }
    return total;
}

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
    if (lever_held_ == 0) {
        const std::int32_t notch = static_cast<std::int32_t>(telegraph_) + lever;
        telegraph_ = static_cast<Telegraph>(std::clamp(notch, 0, static_cast<std::int32_t>(Telegraph::full)));
    }
}

bool Helm::brought_up() const {
    return driving_ashore() && std::abs(*head_on_) >= glancing;
}

Percent Helm::heel() const {
    return std::abs(heel_) / fine;
}

world::Pose Helm::sail(const Aboard& aboard, Vec shove) {
    if (reported_ != aboard.ship.pose) {
        pick_up(aboard);
    }
    gather_way(aboard);
    velocity_ += (towards(heading_, way_) - velocity_) / aboard.rules.drift_time;
    if (way_ == 0 && within(velocity_, {}, fine)) {
        velocity_ = {};
    }
    const Vec move = velocity_ + (aboard.chart.current_at(aboard.position()) + shove) * fine;
    const Turn swing = turn(aboard);
    const Vec start = position_;

    since_touch_ = std::min(since_touch_ + 1, swing_memory);
    if (since_touch_ > touch_memory) {
        head_on_.reset();
    }
    if (!try_move(aboard, move, swing, grazing)) {
        // In a gap too tight for that, the ship scrapes along its own keel, or else turns where it lies.
        velocity_ = towards(heading_, way_);
        const Distance tolerance = telegraph_ == Telegraph::astern ? backing_off : scraping;
        if (!try_move(aboard, velocity_, 0, tolerance) && !try_move(aboard, {}, swing, tolerance)) {
            velocity_ = {};
        }
    }
    // Two units are kept in hand for rounding to the wire's.
    const Distance limit = std::max(longest_move(aboard.rules, aboard.setup.seat(aboard.id).ship_class) - 2, 0) * fine;
    if (!within(position_, start, limit)) {
        position_ = start + with_length(position_ - start, limit);
    }
    reported_ = world::pose_in(world::update_for(aboard.id, {coarse(position_), heading_}));
    return *reported_;
}

void Helm::pick_up(const Aboard& aboard) {
    const world::Ship& ship = aboard.ship;
    position_ = ship.pose.position * fine + Vec{fine / 2, fine / 2};
    heading_ = ship.pose.heading;
    const Vec through_water = ship.velocity - aboard.chart.current_at(ship.pose.position);
    velocity_ = through_water * fine;
    way_ = static_cast<Speed>(dot(through_water, towards(heading_, fine)));
    head_on_.reset();
    // A ship that is swinging against land goes on the same way.
    const world::Keel keel = keel_of(aboard.hull, ship.pose);
    const bool swinging = ship.turn_rate != 0 && !aboard.floats_in({keel.stern, keel.bow, keel.radius + pixels(1)});
    swing_ = ship.turn_rate > 0 ? 1 : -1;
    since_touch_ = swinging ? touch_memory : swing_memory;
}

bool Helm::close_inshore() const {
    return since_touch_ < swing_memory;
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
    const world::Rules& rules = aboard.rules;
    if (close_inshore()) {
        // Land turns a ship along the shore, unless the rudder says otherwise.
        const bool slides = driving_ashore() && swing_ * rudder_ >= 0;
        const Percent effort = percent_of(pivot, rudder_) + (slides ? swing_ * 100 : 0);
        return percent_of(full_turn / aboard.class_rules.circle, effort);
    }
    const Speed steerage = std::max(percent_of(aboard.class_rules.speed * fine, rules.half_speed), 1);
    const Percent bite =
        rules.turn_at_rest + (100 - rules.turn_at_rest) * std::min(std::abs(way_), steerage) / steerage;
    return percent_of(percent_of(aboard.best_turn(), bite), rudder_);
}

bool Helm::try_move(const Aboard& aboard, Vec move, Turn turn, Distance tolerance) {
    const Angle heading = heading_ + turn;
    Vec position = position_ + move;
    std::optional<sea::Contact> contact = land_under(aboard, {coarse(position), heading});
    if (contact && since_touch_ > 0) {
        feel_shore(*contact);
    }
    // Between two shores, each shove off one may drive the hull into the other: the shallowest place is kept.
    Distance depth = depth_of(contact);
    Vec shoved = position;
    for (std::int32_t shove = 0; shove < most_shoves && contact; ++shove) {
        shoved += contact->push * fine;
        contact = land_under(aboard, {coarse(shoved), heading});
        if (depth_of(contact) < depth || depth >= stranded) {
            depth = depth_of(contact);
            position = shoved;
        }
    }
    if (depth > tolerance) {
        const Distance before = depth_of(land_under(aboard, {coarse(position_), heading_}));
        if (depth > before && before < stranded) {
            return false;
        }
    }
    position_ = position;
    heading_ = heading;
    return true;
}

void Helm::feel_shore(const sea::Contact& contact) {
    const Vec outward = with_length(contact.push, fine);
    const Vec ahead = towards(heading_, fine);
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
