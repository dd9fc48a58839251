#include "crew/bot/errands.hpp"

#include <cstdlib>

namespace broadside::crew {
namespace {

using world::Circle;

constexpr Percent loyalty = 75;               ///< The present target counts as this much of its distance away.
constexpr Percent easy_prey = 75;             ///< To a tactician, so does a ship that is all but sunk.
constexpr Distance storm_margin = pixels(50); ///< How far inside the calm a bot keeps.
constexpr Distance least_haven = pixels(48);
constexpr Distance refuge_distance = pixels(110);
constexpr std::int32_t refuge_directions = 12;
constexpr Distance out_of_danger = pixels(260);
constexpr Distance cover_worth = pixels(60);
constexpr Distance crate_room = pixels(12);

Percent health_of(const Aboard& aboard, ShipId id) {
    return aboard.world.ship(id).hull * 100 / aboard.setup.class_rules(id).hull;
}

bool is_calm(const Aboard& aboard, Vec point) {
    const world::Storm& storm = aboard.world.storm;
    return !storm.active || within(point, storm.calm.centre, std::max(storm.calm.radius - storm_margin, least_haven));
}

/// Whether going there gives up neither the calm nor the lighthouse.
bool is_in_play(const Aboard& aboard, Vec point) {
    const Circle& water = aboard.world.lighthouse.water;
    return is_calm(aboard, point) && (water.radius == 0 || water.contains(point));
}

std::optional<Circle> haven(const Aboard& aboard) {
    if (is_calm(aboard, aboard.position())) {
        return std::nullopt;
    }
    const Circle& calm = aboard.world.storm.calm;
    return Circle{calm.centre, std::max(calm.radius - 2 * storm_margin, least_haven)};
}

/// As a share of the bot's usual reach for a crate.
Percent worth_of(const Aboard& aboard, world::Pickup pickup) {
    constexpr Percent useful = 60;
    constexpr Percent needed = 120;
    constexpr Percent vital = 300;
    switch (pickup) {
    case world::Pickup::repair: return percent_of(vital, 100 - health_of(aboard, aboard.id));
    case world::Pickup::torpedoes: return aboard.ship.torpedoes < 2 ? needed : useful;
    default: return aboard.ship.held == world::Pickup::none ? useful : 0;
    }
}

/// Whether a point lies inside one of the ship's turning circles, where making for it would only orbit it.
bool is_inside_turn(const Aboard& aboard, Vec point) {
    const Distance radius = aboard.turning_radius() - aboard.hull.beam;
    return within(point, point_on(aboard.ship.pose, 0, radius + aboard.hull.beam), radius) ||
           within(point, point_on(aboard.ship.pose, 0, -radius - aboard.hull.beam), radius);
}

std::optional<Circle> best_crate(const Aboard& aboard, const Temper& temper) {
    std::optional<Circle> best;
    Distance best_margin = 0;
    for (const world::Crate& crate : aboard.world.crates) {
        const Distance margin = percent_of(temper.crate_reach, worth_of(aboard, crate.pickup)) -
                                world::rough_length(crate.position - aboard.position());
        if (margin > best_margin && aboard.chart.sea_room(crate.position) >= crate_room &&
            is_in_play(aboard, crate.position) && !is_inside_turn(aboard, crate.position)) {
            best = Circle{crate.position, aboard.rules.crate_reach};
            best_margin = margin;
        }
    }
    return best;
}

std::optional<Circle> lighthouse_water(const Aboard& aboard) {
    const Circle& water = aboard.world.lighthouse.water;
    if (water.radius == 0 || water.contains(aboard.position())) {
        return std::nullopt;
    }
    return Circle{water.centre, water.radius * 3 / 4};
}

/// Open water to draw off to, far from every foe. A tactician prefers it to be behind cover.
std::optional<Circle> refuge(const Aboard& aboard, const Temper& temper, ShipId target) {
    const Vec enemy = aboard.world.ship(target).pose.position;
    std::optional<Circle> best;
    Distance best_safety = 0;
    for (std::int32_t i = 0; i < refuge_directions; ++i) {
        const Angle direction = Angle{} + i * (full_turn / refuge_directions);
        const Vec place = aboard.position() + towards(direction, refuge_distance);
        if (aboard.chart.sea_room(place) < aboard.turning_radius() * 3 / 4 || !is_in_play(aboard, place)) {
            continue;
        }
        Distance safety = out_of_danger;
        for (const ShipId id : aboard.setup.ships()) {
            if (aboard.is_foe(id)) {
                safety = std::min(safety, world::rough_length(aboard.world.ship(id).pose.position - place));
            }
        }
        safety -= refuge_distance * std::abs(direction - aboard.ship.pose.heading) / half_turn;
        safety +=
            temper.tactician && !sea::in_sight(aboard.chart, aboard.world.breaches, enemy, place) ? cover_worth : 0;
        if (safety > best_safety) {
            best = Circle{place, cells(2)};
            best_safety = safety;
        }
    }
    return best;
}

} // namespace

ShipId best_target(const Aboard& aboard, const Temper& temper, ShipId current) {
    ShipId best = ShipId::none;
    Distance best_distance = 0;
    for (const ShipId id : aboard.setup.ships()) {
        if (!aboard.is_foe(id)) {
            continue;
        }
        // Whatever makes a foe a better target makes it seem nearer.
        Distance distance = percent_of(aboard.distance_to(id), id == current ? loyalty : 100);
        distance = temper.tactician
                       ? percent_of(distance, easy_prey + percent_of(100 - easy_prey, health_of(aboard, id)))
                       : distance;
        distance = id == aboard.world.lighthouse.holder ? distance / 2 : distance;
        if (best == ShipId::none || distance < best_distance) {
            best = id;
            best_distance = distance;
        }
    }
    return best;
}

std::optional<Circle> best_errand(const Aboard& aboard, const Temper& temper, ShipId target, bool withdrawing) {
    if (const std::optional<Circle> calm = haven(aboard)) {
        return calm;
    }
    if (const std::optional<Circle> water = lighthouse_water(aboard)) {
        return water;
    }
    if (const std::optional<Circle> crate = best_crate(aboard, temper)) {
        return crate;
    }
    return withdrawing && target != ShipId::none ? refuge(aboard, temper, target) : std::nullopt;
}

} // namespace broadside::crew
