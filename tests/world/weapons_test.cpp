#include "names.hpp"

namespace {

/// Ship two lies 100 px east of ship one, and both head north.
Arena duel(Setup setup = destroyers(2)) {
    Arena arena(std::move(setup));
    arena.put(one, 200, 200);
    arena.put(two, 300, 200);
    return arena;
}

wire::Fire locked_shell(const Arena& arena, std::uint8_t hit_chance) {
    wire::Fire order = arena.shell(one, arena.now.ship(two).pose.position);
    order.target = two;
    order.hit_chance = hit_chance;
    return order;
}

Vec middle_of(const Arena& arena, CompartmentKind kind, Side side = Side::port) {
    return compartment_centre(arena.setup.hull(two), arena.now.ship(two).pose, compartment_of(kind, side));
}

} // namespace

TEST_CASE("the world moves a ship no further than its best speed") {
    Arena arena = duel();
    const Distance limit = longest_move(arena.setup.rules, ShipClass::destroyer);
    arena.send({arena.moved(one, {limit, 0})});
    CHECK(arena.now.doubts.clamped == 0);
    arena.send({arena.moved(one, {5000, 0}), arena.moved(one, {1, 0})});
    CHECK(arena.now.ship(one).pose.position.x == pixels(200) + 2 * limit);
    CHECK(arena.now.doubts.clamped == 1);
    CHECK(arena.now.doubts.refused == 1);

    arena.run(seconds(5));
    CHECK(arena.now.ship(one).pose.position.x == pixels(200) + 2 * limit);
    CHECK(arena.now.ship(one).velocity == Vec{});
    CHECK_FALSE(carry_forward(arena.now, one));
}

TEST_CASE("a FIRE needs a loaded mount near its start") {
    Arena arena = duel();
    wire::Fire order = arena.shell(one, {}, 1);
    SECTION("and that mount is the one that fired") {
        arena.send({order});
        CHECK(arena.now.ship(one).turrets[0].ready());
        arena.run(arena.setup.class_rules(one).gun_reload - 2);
        arena.send({order});
        arena.send({order});
        CHECK(arena.now.record(one).shots == 2);
    }
    SECTION("not one far off") {
        order.x += pixels(5);
        arena.send({order});
    }
    SECTION("not one with no direction") {
        order.dx = order.dy = 0;
        arena.send({order});
    }
    SECTION("not a tube that has just fired") {
        arena.send({arena.torpedo(one), arena.torpedo(one)});
    }
    SECTION("not one on a ship outside the match") {
        order.ship = four;
        arena.send({order});
    }
    CHECK(arena.now.doubts.refused == 1);
}

TEST_CASE("a shot flies no faster than the rules say") {
    Arena arena = duel();
    wire::Fire order = arena.torpedo(one);
    order.speed = 255;
    arena.send({order});
    CHECK(length(arena.now.projectiles[0].velocity) == arena.setup.rules.torpedo_speed);
    CHECK(arena.now.doubts.clamped == 1);
}

TEST_CASE("messages that events overtook are ignored, and not held against the sender") {
    Arena arena = duel(destroyers(3));
    arena.now.ship(one).torpedoes = 0;
    arena.now.ship(one).turrets[0].silenced = 100;
    arena.send({wire::Goodbye{two}});
    arena.send(
        {arena.torpedo(one), arena.shell(one, {}), wire::Use{one}, arena.moved(two, {9, 9}), arena.shell(two, {})});
    CHECK(arena.now.projectiles.empty());
    CHECK(arena.now.ship(two).pose.position == Vec{pixels(300), pixels(200)});
    CHECK(arena.now.doubts.ignored == 5);
    CHECK(arena.now.doubts.refused == 0);
}

TEST_CASE("turrets traverse toward the lock, within their arcs") {
    Arena arena = duel();
    const ClassRules& rules = arena.setup.class_rules(one);
    const auto& turrets = arena.now.ship(one).turrets;
    arena.send({wire::Lock{one, two}});
    CHECK(turrets[0].bearing == rules.traverse);
    arena.run(seconds(1));
    CHECK(turrets[0].bearing == quarter_turn);
    CHECK(turrets[1].bearing == quarter_turn);

    arena.put(two, 201, 100);
    arena.run(seconds(1));
    CHECK(turrets[0].bearing < degrees(1));
    CHECK(turrets[1].bearing == half_turn - rules.arc);
}

TEST_CASE("the hit chance is the share of shells that hit") {
    const std::uint8_t chance = GENERATE(as<std::uint8_t>{}, 0, 30, 70, 100);
    Arena arena = duel();
    constexpr std::int32_t shots = 300;
    for (std::int32_t i = 0; i < shots; ++i) {
        arena.now.clock = 0;
        arena.now.ship(two).hull = 800;
        arena.loose(locked_shell(arena, chance));
    }
    const std::int32_t leeway = chance % 100 == 0 ? 0 : 7;
    CHECK(std::abs(arena.now.record(one).hits * 100 / shots - chance) <= leeway);
    CHECK(arena.count(EventKind::splash) == shots - arena.now.record(one).hits);
}

TEST_CASE("a shell that passes its roll bends after a ship that moves off") {
    Arena arena = duel();
    arena.send({locked_shell(arena, 100)});
    while (!arena.now.projectiles.empty()) {
        arena.send({arena.moved(two, {0, -30})});
    }
    CHECK(arena.now.record(one).hits == 1);
}

TEST_CASE("the hit itself is geometry") {
    Arena arena = duel(destroyers(3));
    SECTION("a failed roll cannot miss at point-blank range") {
        arena.put(two, 214, 195);
        arena.loose(locked_shell(arena, 0));
        CHECK(arena.lost(two) > 0);
    }
    SECTION("a ship in the way takes the shell") {
        arena.put(three, 250, 195);
        arena.loose(locked_shell(arena, 100));
        CHECK(arena.lost(three) > 0);
        CHECK(arena.lost(two) == 0);
    }
    SECTION("but not a team-mate") {
        arena.setup.teams = true;
        arena.put(three, 250, 195);
        arena.loose(locked_shell(arena, 100));
        CHECK(arena.lost(three) == 0);
        CHECK(arena.lost(two) > 0);
    }
    SECTION("a shell falls short beyond its range") {
        arena.put(two, 360, 200);
        arena.loose(locked_shell(arena, 100));
        CHECK(arena.count(EventKind::splash) == 1);
    }
}

TEST_CASE("height decides what stops a shot") {
    const auto [mark, shell_passes, torpedo_passes] = GENERATE(
        table<char, bool, bool>({{':', true, true}, {',', true, false}, {'T', false, false}, {'A', false, true}}));
    CAPTURE(mark);
    Arena arena = duel(destroyers(2, {{{{31, 20}, 1, 10}, mark}}));
    arena.put(one, 200, 200, 90);
    arena.loose(arena.torpedo(one));
    CHECK(arena.now.record(one).torpedo_hits == (torpedo_passes ? 1 : 0));
    arena.now.record(one).hits = 0;
    arena.loose(locked_shell(arena, 100));
    CHECK(arena.now.record(one).hits == (shell_passes ? 1 : 0));
}

TEST_CASE("a shell breaks a wall, and the next goes through") {
    Arena arena = duel(destroyers(2, {{{{31, 20}, 1, 10}, '#'}}));
    const wire::Fire order = arena.shell(one, arena.now.ship(two).pose.position);
    arena.loose(order);
    CHECK(arena.count(EventKind::wall_broken) == 1);
    CHECK(arena.lost(two) == 0);
    arena.loose(order);
    CHECK(arena.lost(two) > 0);
}

TEST_CASE("currents carry torpedoes and crates") {
    Arena arena = duel(destroyers(2, {{{{28, 25}, 1, 1}, '@'}}));
    const Vec start = arena.now.ship(one).pose.position;
    REQUIRE(arena.setup.chart->current_at(start).x > 0);
    arena.now.crates.push_back({.position = start + Vec{0, pixels(35)}});
    arena.send({arena.torpedo(one)});
    arena.run(10);
    CHECK(arena.now.projectiles[0].position.x > start.x);
    CHECK(arena.now.crates[0].position.x > start.x);
}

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

TEST_CASE("an empty torpedo rack is restocked with one") {
    Arena arena = duel();
    arena.now.ship(one).torpedoes = 0;
    arena.run(arena.setup.class_rules(one).torpedo_restock - 1);
    CHECK(arena.now.ship(one).torpedoes == 0);
    arena.run(seconds(10));
    CHECK(arena.now.ship(one).torpedoes == 1);
}

TEST_CASE("a hit keeps its id when a correction moves it") {
    Arena near = duel();
    Arena further = duel();
    further.put(two, 312, 200);
    near.loose(locked_shell(near, 100));
    further.loose(locked_shell(further, 100));
    REQUIRE(near.events.back().kind == EventKind::hit);
    CHECK(near.events.back().tick < further.events.back().tick);
    CHECK(near.events.back().id == further.events.back().id);
}
