#include "world/seamanship.hpp"
#include "world/systems/systems.hpp"

// Crates, and the smoke and mines that come out of them.

namespace broadside::world {
namespace {

constexpr std::array crate_contents{Pickup::repair, Pickup::repair, Pickup::torpedoes,
                                    Pickup::smoke,  Pickup::mines,  Pickup::boost};
constexpr std::size_t stern_slot = max_turrets + 1;
/// A crate drifts no nearer to land than this, so that any hull can reach it.
constexpr Distance crate_sea_room = pixels(12);
constexpr std::int32_t places_tried = 4;

/// Of the ships that `counts` and whose hulls are within `reach` of `point`, the nearest. So no seat wins a tie.
ShipId ship_touching(const Context& context, Vec point, Distance reach, auto counts) {
    const auto gap_to = [&](ShipId id) { return length_squared(context.world.ship(id).pose.position - point); };
    ShipId nearest = ShipId::none;
    for (const ShipId id : context.setup.ships()) {
        const Ship& ship = context.world.ship(id);
        if (within(ship.pose.position, point, max_hull_reach + reach) && ship.afloat() && counts(id) &&
            touches(keel_of(context.setup.hull(id), ship.pose), point, reach) &&
            (nearest == ShipId::none || gap_to(id) < gap_to(nearest))) {
            nearest = id;
        }
    }
    return nearest;
}

/// Of a few drawn places without a crate, the one that the furthest ship is nearest to: the most contested.
std::optional<Vec> place_for_crate(const Context& context, Random& dice) {
    const World& world = context.world;
    const std::vector<Cell>& places = context.chart.marks().pickups;
    std::optional<Vec> best;
    Distance best_reach = 0;
    for (std::int32_t i = 0; i < places_tried; ++i) {
        const Vec place = centre_of(places[dice.index(places.size())]);
        Distance reach = 0;
        for (const Ship& ship : world.ships) {
            reach = ship.afloat() ? std::max(reach, rough_length(ship.pose.position - place)) : reach;
        }
        const bool taken = std::any_of(world.crates.begin(), world.crates.end(),
                                       [&](const Crate& crate) { return within(crate.position, place, cells(2)); });
        if (!taken && (!best || reach < best_reach)) {
            best = place;
            best_reach = reach;
        }
    }
    return best;
}

void drop_crate(const Context& context) {
    const ThingId id = key_of(context.world.tick);
    Random dice = context.dice(Roll::crate, id);
    const Pickup pickup = crate_contents[dice.index(crate_contents.size())];
    const std::optional<Vec> place = place_for_crate(context, dice);
    if (place && context.world.crates.push_back({.id = id, .pickup = pickup, .position = *place})) {
        context.emit({.kind = EventKind::crate_appeared, .pickup = pickup, .position = *place}, id);
    }
}

void repair(Ship& ship, Damage whole_hull, Percent share) {
    ship.hull = std::min(ship.hull + percent_of(whole_hull, share), whole_hull);
    ship.compartments = {};
    ship.magazine_fuse = 0;
    ship.magazine_blown = false;
    for (Turret& turret : ship.turrets) {
        turret.silenced = 0;
    }
}

void take_crate(const Context& context, ShipId id, const Crate& crate) {
    const Rules& rules = context.rules;
    Ship& ship = context.world.ship(id);
    switch (crate.pickup) {
    case Pickup::repair: repair(ship, context.setup.class_rules(id).hull, rules.repair); break;
    case Pickup::torpedoes:
        ship.torpedoes = std::min(ship.torpedoes + rules.crate_torpedoes, rules.most_torpedoes);
        break;
    default: ship.held = crate.pickup; break;
    }
    ++context.world.record(id).crates;
    context.emit({.kind = EventKind::crate_taken, .ship = id, .pickup = crate.pickup, .position = crate.position},
                 crate.id);
}

void float_crate(const Context& context, Crate& crate) {
    const Vec current = context.chart.current_at(crate.position);
    crate.drift = context.chart.sea_room(crate.position + current) >= crate_sea_room ? current : Vec{};
    crate.position += crate.drift;
    ++crate.age;
    const ShipId taker = ship_touching(context, crate.position, context.rules.crate_reach, [](ShipId) { return true; });
    if (taker != ShipId::none) {
        take_crate(context, taker, crate);
        crate.age = context.rules.crate_life;
    }
}

void watch_mine(const Context& context, Mine& mine) {
    const Rules& rules = context.rules;
    if (++mine.age >= rules.mine_life) {
        context.emit({.kind = EventKind::splash, .by = mine.owner, .cause = Cause::mine, .position = mine.position},
                     mine.id);
        return;
    }
    const ShipId victim = ship_touching(context, mine.position, rules.mine_reach, [&](ShipId id) {
        return mine.age >= rules.mine_arming && !context.setup.allied(id, mine.owner);
    });
    if (victim != ShipId::none) {
        const Angle direction = angle_of(context.world.ship(victim).pose.position - mine.position);
        strike(context, victim, {mine.owner, Cause::mine, rules.mine_damage, mine.position, direction, mine.id});
        mine.age = rules.mine_life;
    }
}

void lay_astern(const Context& context, ShipId id) {
    Ship& ship = context.world.ship(id);
    count_down(ship.next_lay);
    if (ship.next_lay > 0) {
        return;
    }
    const ThingId thing = context.new_id(id, stern_slot);
    const Vec stern = point_on(ship.pose, -context.setup.hull(id).length / 2);
    if (ship.laying == Pickup::smoke) {
        context.world.smoke.push_back({.id = thing, .position = stern});
    } else {
        context.world.mines.push_back({.id = thing, .owner = id, .position = stern});
    }
    ship.next_lay = context.rules.laying_gap;
    if (--ship.left_to_lay <= 0) {
        ship.laying = Pickup::none;
    }
}

} // namespace

void use_pickup(const Context& context, ShipId user) {
    Ship& ship = context.world.ship(user);
    if (ship.held == Pickup::boost) {
        ship.boost = context.rules.boost_time;
    } else {
        ship.laying = ship.held;
        ship.left_to_lay = ship.held == Pickup::smoke ? context.rules.smoke_clouds : context.rules.mines;
        ship.next_lay = 0;
    }
    context.emit({.kind = EventKind::pickup_used, .ship = user, .pickup = ship.held, .position = ship.pose.position},
                 key_of(context.world.tick));
    ship.held = Pickup::none;
}

void run_pickups(const Context& context) {
    World& world = context.world;
    const Rules& rules = context.rules;
    if (world.clock % rules.crate_period == rules.crate_period / 2) {
        drop_crate(context);
    }
    for (const ShipId id : context.setup.ships()) {
        count_down(world.ship(id).boost);
        if (world.ship(id).laying != Pickup::none && world.ship(id).afloat()) {
            lay_astern(context, id);
        }
    }
    for (Crate& crate : world.crates) {
        float_crate(context, crate);
    }
    for (Mine& mine : world.mines) {
        watch_mine(context, mine);
    }
    for (Smoke& cloud : world.smoke) {
        ++cloud.age;
    }
    world.crates.erase_if([&](const Crate& crate) { return crate.age >= rules.crate_life; });
    world.mines.erase_if([&](const Mine& mine) { return mine.age >= rules.mine_life; });
    world.smoke.erase_if([&](const Smoke& cloud) { return cloud.age >= rules.smoke_life; });
}

} // namespace broadside::world
