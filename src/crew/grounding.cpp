#include "crew/grounding.hpp"

namespace broadside::crew {
namespace {

/// A hull this little way into land counts as clear of it, so that rounding never wedges a ship. Any more would let
/// a cruiser squeeze between the corners of two rocks, and perhaps not back again.
constexpr Distance grazing = 10;
/// Only a corrected prediction leaves a hull this deep in land. It may then make any move, so it is never trapped.
constexpr Distance stranded = pixels(2);
constexpr std::int32_t most_shoves = 10;
constexpr Speed backwash_speed = 14;
constexpr Turn radian = 10'430;

std::optional<sea::Contact> land_under(const Aboard& aboard, FinePose place) {
    const world::Pose pose = place.coarse();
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

/// Frees the point of contact as a push frees a floating rod: the nearer to an end, the more it turns than moves.
FinePose levered(const world::Hull& hull, FinePose pose, const sea::Contact& contact) {
    const std::int64_t inertia = std::int64_t{hull.length} * hull.length / 12;
    const std::int64_t push_squared = length_squared(contact.push);
    const std::int64_t moment = cross(contact.point - pose.coarse().position, contact.push);
    const std::int64_t resistance = inertia * push_squared + moment * moment;
    return {pose.position + scaled(contact.push * fine, inertia * push_squared, resistance),
            pose.heading + static_cast<Turn>(radian * moment * push_squared / resistance)};
}

} // namespace

Landfall move_hull(const Aboard& aboard, FinePose from, FinePose to) {
    std::optional<sea::Contact> contact = land_under(aboard, to);
    if (!contact) {
        return {.berth = to};
    }
    const Vec outward = contact->push;
    // The first shove does not turn the hull, so that a single shore never works against the rudder.
    to.position += outward * fine;
    contact = land_under(aboard, to);
    for (std::int32_t shoves = 1; shoves < most_shoves && depth_of(contact) > grazing / 2; ++shoves) {
        to = levered(aboard.hull, to, *contact);
        contact = land_under(aboard, to);
    }
    if (const Distance depth = depth_of(contact); depth > grazing) {
        if (const Distance before = depth_of(land_under(aboard, from)); depth > before && before < stranded) {
            return {.outward = outward};
        }
    }
    return {to, outward};
}

Vec backwash(const Aboard& aboard) {
    const Angle starboard = aboard.ship.pose.heading + quarter_turn;
    const Vec abeam = towards(starboard, aboard.hull.length / 2);
    const Distance roomier =
        aboard.chart.sea_room(aboard.position() + abeam) - aboard.chart.sea_room(aboard.position() - abeam);
    return towards(starboard, std::clamp(roomier, -backwash_speed, backwash_speed));
}

Vec fend_off(const Aboard& aboard, Tick ahead) {
    Vec total;
    for (const ShipId other : aboard.setup.ships()) {
        const world::Ship& ship = aboard.world.ship(other);
        const world::Pose pose{ship.pose.position + ship.velocity * ahead, ship.pose.heading};
        if (other == aboard.id || !ship.afloat() ||
            !within(pose.position, aboard.position(), 2 * world::max_hull_reach)) {
            continue;
        }
        const world::Keel theirs = keel_of(aboard.setup.hull(other), pose);
        if (const auto contact = contact_between(keel_of(aboard.hull, aboard.ship.pose), theirs)) {
            const std::int32_t other_mass = aboard.setup.class_rules(other).mass;
            total += scaled(contact->escape, other_mass, other_mass + aboard.class_rules.mass);
        }
    }
    return total;
}

} // namespace broadside::crew
