#include "voyage.hpp"

TEST_CASE("one press fires every turret that bears") {
    Voyage voyage = abeam();
    const bool bow_on = GENERATE(false, true);
    voyage.put(one, 200, 200, bow_on ? 90 : 0);
    voyage.hold({}, seconds(1));
    voyage.tick({.guns = true});
    CHECK(voyage.now.record(one).shots == 1);
    voyage.hold({}, seconds(1));
    const std::vector<wire::Fire> fired = voyage.all_sent<wire::Fire>();
    REQUIRE(fired.size() == (bow_on ? 1 : 2));
    CHECK(fired[0].target == two);
    CHECK(fired[0].hit_chance == voyage.readout().hit_chance);
}

TEST_CASE("a held trigger waits for the target to come in range") {
    Voyage voyage = abeam();
    voyage.put(two, 400, 200);
    voyage.hold({.guns = true}, seconds(10));
    CHECK(voyage.now.record(one).shots == 2);
    voyage.put(two, 290, 200);
    voyage.tick({.guns = true});
    CHECK(voyage.now.record(one).shots == 3);
}

TEST_CASE("guns lead a moving target, and torpedoes go where the hull points") {
    Voyage voyage = abeam();
    voyage.put(two, 290, 190);
    for (Tick i = 0; i < 8; ++i) {
        voyage.tick({}, {voyage.moved(two, {0, 30})});
    }
    voyage.tick({.guns = true, .torpedoes = true});
    const std::vector<wire::Fire> fired = voyage.all_sent<wire::Fire>();
    REQUIRE(fired.size() == 2);
    CHECK(fired[0].dy > 127 * 30 / voyage.setup.class_rules(one).shell_speed);
    CHECK(fired[1].munition == Munition::torpedo);
    CHECK(Vec{fired[1].dx, fired[1].dy} == Vec{0, -127});
}

TEST_CASE("the hit chance") {
    Voyage voyage = abeam();
    const Percent settled = voyage.readout().hit_chance;
    const auto chance_after = [&](const Controls& controls, Tick ticks) {
        voyage.hold(controls, ticks);
        REQUIRE(voyage.readout().aim == Aim::clear);
        return voyage.readout().hit_chance;
    };
    SECTION("rises as the range closes") {
        voyage.put(two, 240, 200);
        CHECK(chance_after({}, 1) > settled + 10);
    }
    SECTION("rises as a lock is held") {
        voyage.captain = crew::Captain(one);
        CHECK(chance_after({}, 1) < settled - 20);
    }
    SECTION("falls in a hard turn") {
        CHECK(chance_after({.rudder = full_rudder}, seconds(1)) < settled - 10);
    }
    SECTION("falls through smoke") {
        voyage.now.smoke.push_back({.position = {pixels(250), pixels(210)}});
        CHECK(chance_after({}, 10) < settled - 30);
    }
    SECTION("falls with a damaged bridge") {
        wreck(voyage.now.ship(one), CompartmentKind::bridge);
        CHECK(chance_after({}, 1) < settled - 20);
    }
}

TEST_CASE("the readout says why the guns cannot hit") {
    Voyage voyage = abeam(destroyers(2, {{{{31, 20}, 1, 10}, 'T'}}));
    CHECK(voyage.readout().aim == Aim::blocked);
    CHECK(voyage.readout().hit_chance == 0);
    voyage.put(two, 200, 400);
    voyage.tick({});
    CHECK(voyage.readout().aim == Aim::out_of_range);
    voyage.now.ship(one).turrets.fill({.silenced = 100});
    voyage.tick({.guns = true});
    CHECK(voyage.readout().aim == Aim::guns_wrecked);
    CHECK(voyage.all_sent<wire::Fire>().empty());
}

TEST_CASE("the lock is on the nearest foe until the player chooses") {
    Voyage voyage = abeam(destroyers(4));
    const auto lock_after = [&](const Controls& controls) {
        voyage.tick(controls);
        voyage.tick({});
        CHECK(voyage.now.ship(one).lock == voyage.readout().lock);
        return voyage.readout().lock;
    };
    CHECK(lock_after({}) == two);
    CHECK(lock_after({.target = four}) == four);
    CHECK(lock_after({.next_target = 1}) == two);
    CHECK(lock_after({.next_target = -1}) == four);
    CHECK(lock_after({.target = one}) == two);
    voyage.setup.teams = true;
    CHECK(lock_after({.target = three}) == two);
    voyage.send({wire::Goodbye{two}});
    CHECK(lock_after({}) == four);
}
