#include "duel.hpp"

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

TEST_CASE("a shell that passes its roll reaches a ship that is steaming out of range") {
    Arena arena = duel();
    arena.put(two, 200 + arena.setup.class_rules(one).gun_range / units_per_pixel - 2, 200, 90);
    const Vec flight{arena.setup.class_rules(two).speed, 0};
    arena.send({arena.moved(two, flight), locked_shell(arena, 100)});
    while (!arena.now.projectiles.empty()) {
        arena.send({arena.moved(two, flight)});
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

TEST_CASE("an empty torpedo rack is restocked with one") {
    Arena arena = duel();
    arena.now.ship(one).torpedoes = 0;
    arena.run(arena.setup.class_rules(one).torpedo_restock - 1);
    CHECK(arena.now.ship(one).torpedoes == 0);
    arena.run(seconds(10));
    CHECK(arena.now.ship(one).torpedoes == 1);
}

TEST_CASE("firing a spare torpedo the moment that it comes up does not bring another") {
    Arena arena = duel();
    arena.now.ship(one).torpedoes = 0;
    arena.run(arena.setup.class_rules(one).torpedo_restock);
    arena.send({arena.torpedo(one)});
    CHECK(arena.now.record(one).shots == 1);
    CHECK(arena.now.ship(one).torpedoes == 0);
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
