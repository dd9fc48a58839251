#include "duel.hpp"

TEST_CASE("six to eight shells, or two torpedoes, sink a destroyer") {
    const auto shots_to_sink = [](ShipClass attacker, auto order_for) {
        Arena arena = duel(quiet_setup({attacker, ShipClass::destroyer}));
        arena.put(one, 200, 200, 90);
        std::int32_t shots = 0;
        for (; arena.count(EventKind::sunk) == 0; ++shots) {
            arena.loose(order_for(arena, shots));
        }
        return shots;
    };
    const auto in_one_place = [](const Arena& a, std::int32_t) {
        return a.shell(one, middle_of(a, CompartmentKind::bridge));
    };
    const auto spread_out = [](const Arena& a, std::int32_t shot) {
        return a.shell(one, middle_of(a, static_cast<CompartmentKind>(shot % 5)));
    };
    CHECK(shots_to_sink(ShipClass::destroyer, in_one_place) == 6);
    CHECK(shots_to_sink(ShipClass::destroyer, spread_out) == 8);
    CHECK(shots_to_sink(ShipClass::battleship, spread_out) >= 6);
    CHECK(shots_to_sink(ShipClass::cruiser, spread_out) <= 8);
    CHECK(shots_to_sink(ShipClass::destroyer, [](const Arena& a, std::int32_t) { return a.torpedo(one); }) == 2);
}

TEST_CASE("a hit damages the compartment that it strikes, less any armour") {
    const Side side = GENERATE(Side::port, Side::starboard);
    const auto kind = static_cast<CompartmentKind>(GENERATE(range(0, 5)));
    Arena arena = duel(quiet_setup({ShipClass::destroyer, ShipClass::battleship}));
    arena.put(two, 300, 200, side == Side::port ? 0 : 180);
    arena.loose(arena.shell(one, middle_of(arena, kind, side)));
    for (std::size_t i = 0; i < compartment_count; ++i) {
        CHECK((arena.now.ship(two).compartments[i].damage > 0) == (i == compartment_of(kind, side)));
    }
    CHECK(arena.lost(two) == 100 - arena.setup.class_rules(two).armour);
}

TEST_CASE("a wrecked gun room silences the turret over it for a while") {
    Arena arena = duel();
    const wire::Fire order = arena.shell(one, middle_of(arena, CompartmentKind::gun_room));
    const auto& turrets = arena.now.ship(two).turrets;
    arena.loose(order);
    CHECK(turrets[0].ready());
    arena.loose(order);
    CHECK_FALSE(turrets[0].ready());
    CHECK(turrets[1].ready());
    arena.run(arena.setup.rules.silence_time);
    CHECK(turrets[0].ready());
}

TEST_CASE("fires") {
    Arena arena = duel();
    Rules& rules = arena.setup.rules;
    rules.fire_chance = 100;
    rules.fire_spread = 0;
    const auto& compartments = arena.now.ship(two).compartments;
    const auto burning = [&] {
        return std::count_if(compartments.begin(), compartments.end(), [](auto c) { return c.burning(); });
    };
    const auto burn_out = [&](CompartmentKind kind, Speed speed) {
        arena.send({arena.shell(one, middle_of(arena, kind))});
        while (burning() == 0) {
            arena.run(1);
        }
        Tick lasted = 0;
        for (; burning() > 0; ++lasted) {
            arena.send({arena.moved(two, {0, lasted % 2 == 0 ? speed : -speed})});
        }
        return lasted;
    };
    SECTION("do damage, and are put out faster at low speed") {
        const Tick at_speed = burn_out(CompartmentKind::bridge, 36);
        CHECK(at_speed > rules.fire_time - rules.pulse);
        CHECK(arena.now.record(one).damage_dealt == 100 + rules.fire_damage * rules.fire_time / rules.pulse);
        CHECK(burn_out(CompartmentKind::engine_room, 10) < at_speed / 2);
    }
    SECTION("spread only to neighbours") {
        rules.fire_spread = 100;
        arena.now.ship(two).compartments[1].fire = rules.fire_time;
        arena.run(rules.pulse);
        CHECK(burning() == 2);
        CHECK((compartments[0].burning() || compartments[2].burning() || compartments[6].burning()));
    }
    SECTION("blow up a magazine after a warning") {
        burn_out(CompartmentKind::magazine, 36);
        const auto tick_of = [&](EventKind kind) {
            return std::find_if(arena.events.begin(), arena.events.end(), [&](Event e) { return e.kind == kind; })
                ->tick;
        };
        REQUIRE(arena.count(EventKind::magazine_blew) == 1);
        CHECK(tick_of(EventKind::magazine_blew) - tick_of(EventKind::magazine_warning) == rules.magazine_warning - 1);
        CHECK(arena.lost(two) > percent_of(800, rules.magazine_damage));
    }
    SECTION("spare the magazine of a ship that slows down") {
        burn_out(CompartmentKind::magazine, 10);
        arena.run(rules.magazine_warning);
        CHECK(arena.count(EventKind::magazine_warning) == 1);
        CHECK(arena.count(EventKind::magazine_blew) == 0);
    }
}

TEST_CASE("ramming hurts both ships, the lighter one more, and then cools down") {
    const Speed speed = GENERATE(5, 30);
    Arena arena = duel(quiet_setup({ShipClass::torpedo_boat, ShipClass::battleship}));
    arena.put(one, 279, 200, 90);
    for (Tick i = 0; i < 15; ++i) {
        arena.send({arena.moved(one, {speed, 0})});
    }
    CHECK(arena.now.ship(two).pose.position == Vec{pixels(300), pixels(200)});
    if (speed < arena.setup.rules.ram_speed) {
        CHECK(arena.count(EventKind::hit) == 0);
    } else {
        CHECK(arena.count(EventKind::hit) == 2);
        CHECK(arena.lost(two) > 0);
        CHECK(arena.lost(one) == 5 * arena.lost(two));
        CHECK(arena.now.record(one).rams == 1);
    }
}
