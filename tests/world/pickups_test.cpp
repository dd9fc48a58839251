#include "names.hpp"

#include <set>

namespace {

void give_crate(Arena& arena, Pickup pickup) {
    arena.now.crates.push_back({.pickup = pickup, .position = arena.now.ship(one).pose.position});
    arena.run(1);
}

} // namespace

TEST_CASE("crates of all five kinds fall at pickup points, and sink if nobody comes") {
    Arena arena(destroyers(2));
    arena.setup.rules.crate_period = 30;
    arena.setup.rules.crate_life = 20;
    arena.run(seconds(30));
    std::set<Pickup> kinds;
    for (const Event& event : std::span(arena.events).subspan(1)) {
        CHECK(cell_at(event.position) == arena.setup.chart->marks().pickups[0]);
        kinds.insert(event.pickup);
    }
    CHECK(kinds.size() == 5);
}

TEST_CASE("a crate that two ships reach together goes to the nearer, whatever its seat") {
    const ShipId nearer = GENERATE(one, two);
    Arena arena(destroyers(2));
    arena.put(one, 200, 200);
    arena.put(two, 220, 200);
    arena.now.crates.push_back({.pickup = Pickup::boost, .position = {pixels(nearer == one ? 209 : 211), pixels(200)}});
    arena.run(1);
    CHECK(arena.now.ship(nearer).held == Pickup::boost);
}

TEST_CASE("pickups") {
    Arena arena(destroyers(2));
    const Rules& rules = arena.setup.rules;
    Ship& ship = arena.now.ship(one);
    arena.put(one, 200, 200);
    SECTION("a repair mends the hull and every compartment") {
        arena.run(1);
        ship.hull = 100;
        ship.compartments[3] = {100, 300};
        give_crate(arena, Pickup::repair);
        CHECK(ship.hull == 100 + percent_of(800, rules.repair));
        CHECK(ship.compartments[3].damage + ship.compartments[3].fire == 0);
        CHECK(arena.now.crates.empty());
    }
    SECTION("torpedoes fill the racks, up to a limit") {
        ship.torpedoes = 1;
        give_crate(arena, Pickup::torpedoes);
        CHECK(ship.torpedoes == 1 + rules.crate_torpedoes);
        ship.torpedoes = rules.most_torpedoes;
        give_crate(arena, Pickup::torpedoes);
        CHECK(ship.torpedoes == rules.most_torpedoes);
    }
    SECTION("a boost is held until it is used") {
        give_crate(arena, Pickup::boost);
        CHECK(ship.boost == 0);
        arena.send({wire::Use{one}});
        CHECK(ship.held == Pickup::none);
        CHECK(ship.boost == rules.boost_time - 1);
    }
    SECTION("smoke is laid astern, and clears") {
        give_crate(arena, Pickup::smoke);
        arena.send({wire::Use{one}});
        arena.run(rules.smoke_clouds * rules.laying_gap);
        CHECK(std::ssize(arena.now.smoke) == rules.smoke_clouds);
        CHECK(arena.now.smoke[0].position.y > ship.pose.position.y);
        arena.run(rules.smoke_life);
        CHECK(arena.now.smoke.empty());
    }
    SECTION("a mine arms, and then hurts only a foe") {
        give_crate(arena, Pickup::mines);
        arena.put(two, 200, 226, 90);
        arena.send({wire::Use{one}});
        arena.run(rules.mine_arming - 2);
        CHECK(arena.lost(two) == 0);
        arena.run(1);
        CHECK(arena.lost(two) == rules.mine_damage);
        arena.put(two, 600, 200);
        arena.run(seconds(5));
        CHECK(arena.lost(one) == 0);
        CHECK(std::ssize(arena.now.mines) == rules.mines - 1);
    }
}
