#include "duel.hpp"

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

TEST_CASE("a shot finds its target under way, whichever of the two ships speaks first") {
    const auto flight_when = [](bool target_first) {
        Arena arena = duel();
        wire::PlayMessages messages{locked_shell(arena, 100), arena.moved(two, {30, 0})};
        std::swap(messages[0], messages[target_first ? 1 : 0]);
        arena.send(messages);
        return arena.now.projectiles[0].flight;
    };
    CHECK(flight_when(true) == flight_when(false));
}
