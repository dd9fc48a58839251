#include "voyage.hpp"

namespace {

Voyage alone(ShipClass ship_class = ShipClass::destroyer, std::vector<Patch> patches = {}) {
    Voyage voyage(quiet_setup({ship_class}, std::move(patches)));
    voyage.put(one, 100, 200, 90);
    return voyage;
}

/// Stopped and heading north, with ship two 90 px off the starboard beam and a lock well held.
Voyage abeam(Setup setup = destroyers(2)) {
    Voyage voyage(std::move(setup));
    voyage.tick({.astern = true});
    voyage.tick({});
    voyage.tick({.astern = true});
    voyage.put(one, 200, 200);
    voyage.put(two, 290, 200);
    voyage.hold({}, seconds(4));
    return voyage;
}

Tick time_for_a_circle(Voyage& voyage) {
    Tick ticks = 0;
    for (Turn turned = 0; turned < full_turn; ++ticks) {
        const Angle before = voyage.now.ship(one).pose.heading;
        voyage.tick({.ahead = true, .rudder = full_rudder});
        turned += voyage.now.ship(one).pose.heading - before;
    }
    return ticks;
}

void wreck(Ship& ship, CompartmentKind kind) {
    ship.compartments[compartment_of(kind, Side::port)].damage = 100;
    ship.compartments[compartment_of(kind, Side::starboard)].damage = 100;
}

bool overlaps_land(const Voyage& voyage) {
    const Keel keel = keel_of(voyage.setup.hull(one), voyage.now.ship(one).pose);
    return !sea::is_clear(*voyage.setup.chart, voyage.now.breaches, {keel.stern, keel.bow, keel.radius - pixels(1)},
                          draught_of(voyage.setup.class_rules(one)));
}

} // namespace

TEST_CASE("every class gathers way, crosses a screen in 8 to 12 s, and circles in 3 to 5 s") {
    Voyage voyage = alone(GENERATE(from_range(all_classes)));
    voyage.hold({.ahead = true}, 15);
    CHECK(voyage.speed() < voyage.setup.class_rules(one).speed / 2);
    voyage.hold({}, seconds(3));
    CHECK(pixels(640) / voyage.speed() >= seconds(8));
    CHECK(pixels(640) / voyage.speed() <= seconds(12));
    const Tick circle = time_for_a_circle(voyage);
    CHECK(circle >= seconds(3));
    CHECK(circle <= seconds(5));

    // In a turn, its track lags its heading.
    const Ship& ship = voyage.now.ship(one);
    CHECK(ship.pose.heading - angle_of(ship.velocity) > degrees(5));
}

TEST_CASE("the telegraph moves a notch for a tap, and backs the ship only while held down") {
    Voyage voyage = alone();
    const auto tap = [&](const Controls& controls) {
        voyage.tick(controls);
        voyage.tick({});
        return voyage.readout().telegraph;
    };
    CHECK(tap({.ahead = true}) == Telegraph::full);
    CHECK(tap({.ahead = true}) == Telegraph::full);
    CHECK(tap({.astern = true}) == Telegraph::half);
    CHECK(tap({.astern = true}) == Telegraph::slow);
    CHECK(tap({.astern = true}) == Telegraph::stop);
    voyage.hold({.astern = true}, seconds(1));
    CHECK(voyage.now.ship(one).velocity.x < -sea::max_current);

    voyage.hold({}, seconds(3));
    CHECK(voyage.readout().telegraph == Telegraph::stop);
    voyage.sent.clear();
    voyage.hold({}, seconds(1));
    CHECK(voyage.sent.empty());
}

TEST_CASE("the telegraph can be rung during the countdown") {
    Voyage voyage = alone();
    voyage.now = initial_world(voyage.setup);
    voyage.hold({}, 10);
    voyage.tick({.ahead = true});
    voyage.hold({}, voyage.setup.rules.first_countdown);
    CHECK(voyage.readout().telegraph == Telegraph::full);
}

TEST_CASE("engine rooms cost speed, steering costs turn, and a boost adds speed") {
    Voyage sound = alone();
    sound.hold({.ahead = true}, seconds(3));
    Voyage other = sound;
    SECTION("engines") {
        wreck(other.now.ship(one), CompartmentKind::engine_room);
        other.hold({}, seconds(2));
        CHECK(other.speed() < percent_of(sound.speed(), 80));
    }
    SECTION("steering") {
        wreck(other.now.ship(one), CompartmentKind::steering);
        CHECK(time_for_a_circle(other) > percent_of(time_for_a_circle(sound), 130));
    }
    SECTION("boost") {
        other.now.ship(one).held = Pickup::boost;
        other.hold({.use_pickup = true}, seconds(1));
        CHECK(other.speed() > percent_of(sound.speed(), 140));
        CHECK(other.all_sent<wire::Use>().size() == 1);
    }
}

TEST_CASE("land stops a ship, and lets it slide off") {
    Voyage voyage = alone(GENERATE(from_range(all_classes)), {{{{25, 14}, 1, 22}, 'T'}});
    voyage.put(one, 100, 200, GENERATE(90, 70));
    bool touched = false;
    while (voyage.position().x < pixels(200) && voyage.now.clock < seconds(12)) {
        voyage.tick({.ahead = true});
        touched = touched || voyage.readout().aground;
        REQUIRE_FALSE(overlaps_land(voyage));
    }
    CHECK(touched);
    CHECK(std::abs(voyage.position().y - pixels(200)) > pixels(80));
    CHECK(voyage.lost(one) == 0);
}

TEST_CASE("a ship against land pivots faster than it turns at sea, even with its steering wrecked") {
    Voyage voyage = alone(GENERATE(from_range(all_classes)), {{{{25, 0}, 2, 45}, 'T'}});
    wreck(voyage.now.ship(one), CompartmentKind::steering);
    while (!voyage.readout().aground) {
        voyage.tick({.ahead = true});
        REQUIRE(voyage.now.clock < seconds(5));
    }
    const Angle before = voyage.now.ship(one).pose.heading;
    voyage.hold({.rudder = -full_rudder}, voyage.setup.class_rules(one).circle / 8);
    CHECK(before - voyage.now.ship(one).pose.heading > degrees(60));
}

TEST_CASE("however it is steered among rocks, a ship never enters land and is never trapped") {
    const std::uint64_t seed = GENERATE(as<std::uint64_t>{}, 1, 2, 14, 28, 45, 52, 278, 295);
    CAPTURE(seed);
    Random dice(seed);
    std::vector<Patch> rocks;
    for (std::int32_t i = 0; i < 90; ++i) {
        const std::int32_t x = dice.between(18, 80);
        const std::int32_t y = dice.between(0, 36);
        rocks.push_back({{{x, y}, 1 + i % 3, 1 + i % 2}, 'T'});
    }
    Voyage voyage = alone(all_classes[dice.index(all_classes.size())], rocks);
    for (std::int32_t leg = 0; leg < 30; ++leg) {
        voyage.hold({.ahead = true, .rudder = dice.between(-60, 60)}, seconds(2));
        REQUIRE_FALSE(overlaps_land(voyage));
        Voyage copy = voyage;
        // Among close rocks the way out can take many turns to and fro, so it is found by trial.
        Random flailing(dice.state());
        while (within(copy.position(), voyage.position(), pixels(16))) {
            const bool ahead = flailing.one_in(2);
            copy.hold({.ahead = ahead, .astern = !ahead, .rudder = flailing.between(-1, 1) * full_rudder}, seconds(1));
            REQUIRE(copy.now.tick - voyage.now.tick < seconds(120));
        }
    }
}

TEST_CASE("a ship driven into a corner comes out of it with no hand on the wheel") {
    Voyage voyage = alone(GENERATE(from_range(all_classes)));
    voyage.put(one, 80, 70, 315);
    voyage.hold({.ahead = true}, seconds(9));
    CHECK_FALSE(within(voyage.position(), {}, pixels(120)));
}

TEST_CASE("a ship that a correction leaves inside a wall gets out") {
    Voyage voyage = alone(ShipClass::battleship, {{{{11, 23}, 3, 4}, '*'}});
    voyage.hold({.ahead = true}, seconds(3));
    CHECK_FALSE(overlaps_land(voyage));
}

TEST_CASE("only a torpedo boat crosses a reef") {
    const ShipClass ship_class = GENERATE(from_range(all_classes));
    Voyage voyage = alone(ship_class, {{{{20, 0}, 3, 45}, ':'}});
    voyage.hold({.ahead = true}, seconds(3));
    CHECK((voyage.position().x > pixels(190)) == (ship_class == ShipClass::torpedo_boat));
}

TEST_CASE("a current carries a stopped ship") {
    Voyage voyage = abeam(destroyers(2, {{{{25, 31}, 1, 1}, '@'}}));
    CHECK(voyage.position().y > pixels(210));
}

TEST_CASE("a helm backs its own ship off another hull") {
    Voyage voyage(destroyers(2));
    voyage.put(one, 200, 200, 90);
    voyage.put(two, 290, 200);
    for (Tick i = 0; i < seconds(4); ++i) {
        voyage.tick({.ahead = true});
        REQUIRE(voyage.position().x < pixels(290 - 17));
    }
    CHECK(voyage.now.record(one).rams == 1);
}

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

TEST_CASE("GOODBYE follows a confirmed sinking, once") {
    Voyage voyage = abeam(destroyers(3));
    const World before = voyage.now;
    voyage.now.ship(one).state = ShipState::sunk;
    wire::PlayMessages unconfirmed;
    voyage.captain.act(voyage.setup, voyage.now, before, {}, unconfirmed);
    CHECK(unconfirmed.empty());
    voyage.hold({.guns = true}, seconds(1));
    CHECK(voyage.all_sent<wire::Goodbye>().size() == 1);
    CHECK(voyage.now.doubts.ignored == 0);
}

TEST_CASE("a new captain waits for its takeover to be confirmed, and carries on at the ship's speed") {
    Voyage voyage = alone();
    const World stale = voyage.now;
    voyage.hold({.ahead = true}, seconds(3));
    const Speed before = voyage.speed();
    voyage.captain = crew::Captain(one);
    wire::PlayMessages early;
    voyage.captain.act(voyage.setup, voyage.now, stale, {.guns = true}, early);
    CHECK(early.empty());
    voyage.tick({});
    CHECK(voyage.speed() >= before - 2);
}
