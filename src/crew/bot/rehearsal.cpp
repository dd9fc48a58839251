#include "crew/bot/rehearsal.hpp"

#include <cstdlib>
#include <limits>

namespace broadside::crew {
namespace {

/// Other ships are taken to hold their course for this long, and then to be out of the way.
constexpr Tick hulls_foreseen = 90;
/// To lose way in one direction and gather it in the other.
constexpr Tick reversal_time = 36;
/// A stretch that land cuts off is guessed to take this many times as long again.
constexpr std::int32_t detour = 3;
constexpr std::array guessed_turns{degrees(25), degrees(55), degrees(90)};

/// How far a ship can go along `way` before its leading end meets land, up to `limit`.
Distance free_run(const Aboard& aboard, Vec from, Angle way, Distance limit) {
    const Distance overhang = aboard.hull.length / 2;
    const Vec shoulder = towards(way + quarter_turn, aboard.hull.beam / 3);
    const sea::Profile profile = sea::hull_profile(world::draught_of(aboard.class_rules));
    for (const Vec start : {from + shoulder, from - shoulder}) {
        const Vec end = start + towards(way, limit + overhang);
        if (const auto hit = sea::sweep(aboard.chart, aboard.world.breaches, start, end, profile)) {
            limit = std::clamp(world::rough_length(hit->point - start) - overhang, 0, limit);
        }
    }
    return limit;
}

/// The longest that a ship will have stayed near any of its fixes, if it makes off along `way` at once.
Tick linger_along(const Aboard& aboard, const Rehearsal& ship, Angle way, Speed speed) {
    const Distance reach = lingering_reach(aboard.hull);
    const Distance run = free_run(aboard, ship.pose.position, way, 2 * reach);
    const Vec direction = towards(way, direction_unit);
    Tick longest = 0;
    for (const Wake::Fix& fix : ship.wake.fixes()) {
        const Vec offset = ship.pose.position - fix.position;
        const auto made_good = static_cast<Distance>(dot(offset, direction) / direction_unit);
        const std::int64_t aside = cross(offset, direction) / direction_unit;
        const Distance to_go = square_root(std::int64_t{reach} * reach - aside * aside) - made_good;
        longest = std::max(longest, ship.tick - fix.tick + (to_go + detour * std::max(to_go - run, 0)) / speed);
    }
    return longest;
}

} // namespace

void Rehearsal::sail(const Aboard& aboard, HelmOrder next, Tick time) {
    world::Ship ship = aboard.ship;
    const Aboard rehearsed{aboard.setup, aboard.world, aboard.id, ship};
    order = next;
    backing += order.astern() ? time : 0;
    while (time > 0) {
        const Tick ahead = tick - aboard.world.tick;
        ship.pose = pose;
        ship.boost = aboard.ship.boost - ahead;
        const Vec shove = ahead < hulls_foreseen ? fend_off(rehearsed, ahead) : Vec{};
        helm.take_orders(aboard.rules, order.controls(helm.telegraph(), tick++));
        pose = helm.sail(rehearsed, shove);
        aground += helm.touching_land() ? 1 : 0;
        fouled += shove != Vec{} ? 1 : 0;
        if (--time % Wake::fix_period == 0) {
            longest_linger = std::max(longest_linger, wake.add(pose.position, tick, lingering_reach(aboard.hull)));
        }
    }
}

bool Rehearsal::is_clear(const Aboard& aboard) const {
    const Distance run = aboard.hull.length + aboard.turning_radius();
    const Vec end = point_on(pose, order.astern() ? -run : run);
    // A ship that has backed out of somewhere must head for room to turn in, or it would go straight back.
    const bool doubles_back = backing > 0 && !order.astern() && aboard.chart.sea_room(end) < aboard.hull.length / 2;
    return tick - wake.fixes().front().tick <= linger_allowed(aboard) && !doubles_back &&
           aboard.floats_in({pose.position, end, aboard.hull.beam / 2 - pixels(1)});
}

Tick Rehearsal::guess_linger(const Aboard& aboard, HelmOrder next) const {
    const Speed speed = std::max(std::abs(aboard.speed_at(next.telegraph)), 1);
    const Angle way = pose.heading + (next.astern() ? half_turn : 0);
    const Tick delay = next.astern() == order.astern() ? 0 : reversal_time;
    if (next.rudder == 0) {
        return delay + linger_along(aboard, *this, way, speed);
    }
    Tick least = std::numeric_limits<Tick>::max();
    for (const Turn turn : guessed_turns) {
        const Tick turning = turn / std::max(aboard.best_turn(), 1);
        least = std::min(least, turning + linger_along(aboard, *this, way + (next.rudder > 0 ? turn : -turn), speed));
    }
    return delay + least;
}

} // namespace broadside::crew
