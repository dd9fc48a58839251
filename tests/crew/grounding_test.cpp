#include "voyage.hpp"

namespace {

bool overlaps_land(const Voyage& voyage) {
    const Keel keel = keel_of(voyage.setup.hull(one), voyage.now.ship(one).pose);
    return !sea::is_clear(*voyage.setup.chart, voyage.now.breaches, {keel.stern, keel.bow, keel.radius - pixels(1)},
                          draught_of(voyage.setup.class_rules(one)));
}

/// Ninety rocks strewn east of the start, some closer together than any hull can pass.
std::vector<Patch> rock_field(Random& dice) {
    std::vector<Patch> rocks;
    for (std::int32_t i = 0; i < 90; ++i) {
        const std::int32_t x = dice.between(18, 80);
        const std::int32_t y = dice.between(0, 36);
        rocks.push_back({{{x, y}, 1 + i % 3, 1 + i % 2}, 'T'});
    }
    return rocks;
}

/// Whether a hand that knows nothing, and tries something new each second, moves the ship two cells in time.
bool flailing_frees(Voyage voyage, Random dice, Tick limit) {
    const Vec start = voyage.position();
    for (Tick spent = 0; spent < limit; spent += seconds(1)) {
        const bool ahead = dice.one_in(2);
        voyage.hold({.ahead = ahead, .astern = !ahead, .rudder = dice.between(-1, 1) * full_rudder}, seconds(1));
        if (!within(voyage.position(), start, cells(2))) {
            return true;
        }
    }
    return false;
}

bool bot_frees(Voyage voyage, Tick limit) {
    const Vec start = voyage.position();
    return voyage.bot_achieves(Skill::easy, limit,
                               [&] { return !within(voyage.position(), start, voyage.setup.hull(one).length); });
}

} // namespace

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

TEST_CASE("a ship that is aground backs off at the first press") {
    Voyage voyage = alone(ShipClass::destroyer, {{{{25, 0}, 2, 45}, 'T'}});
    while (!voyage.readout().aground) {
        voyage.tick({.ahead = true});
        REQUIRE(voyage.now.clock < seconds(5));
    }
    voyage.tick({.astern = true});
    CHECK(voyage.readout().telegraph == Telegraph::astern);
}

TEST_CASE("a ship that lies across a pocket is washed out of it") {
    Voyage voyage = alone(ShipClass::battleship, {{{{20, 20}, 11, 5}, 'T'}, {{{22, 22}, 7, 3}, '~'}});
    voyage.put(one, 204, 186, 90);
    voyage.hold({.ahead = true, .rudder = -full_rudder / 4}, seconds(3));
    CHECK(voyage.position().y > pixels(200));
}

TEST_CASE("a ship that cannot swing one way off the shore swings the other") {
    Voyage voyage =
        alone(ShipClass::destroyer, {{{{25, 0}, 2, 45}, 'T'}, {{{22, 26}, 1, 1}, 'T'}, {{{24, 22}, 1, 1}, 'T'}});
    voyage.put(one, 120, 200, 90);
    voyage.hold({.ahead = true}, seconds(7));
    CHECK_FALSE(within(voyage.position(), {pixels(190), pixels(200)}, pixels(100)));
}

TEST_CASE("however it is steered among rocks, a ship never enters land and is never trapped") {
    // The fields, of the first few hundred, that have held a ship longest.
    const std::uint64_t seed = GENERATE(as<std::uint64_t>{}, 13, 54, 91, 98, 117, 138);
    CAPTURE(seed);
    Random dice(seed);
    const std::vector<Patch> rocks = rock_field(dice);
    Voyage voyage = alone(all_classes[dice.index(all_classes.size())], rocks);
    for (std::int32_t leg = 0; leg < 30; ++leg) {
        voyage.hold({.ahead = true, .rudder = dice.between(-60, 60)}, seconds(2));
        voyage.sent.clear();
        REQUIRE_FALSE(overlaps_land(voyage));
        REQUIRE(flailing_frees(voyage, Random(dice.state()), seconds(30)));
        REQUIRE((leg % 3 != 0 || bot_frees(voyage, seconds(5))));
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
