#include "voyage.hpp"

namespace {

Tick time_for_a_circle(Voyage& voyage) {
    Tick ticks = 0;
    for (Turn turned = 0; turned < full_turn; ++ticks) {
        const Angle before = voyage.now.ship(one).pose.heading;
        voyage.tick({.ahead = true, .rudder = full_rudder});
        turned += voyage.now.ship(one).pose.heading - before;
    }
    return ticks;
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

TEST_CASE("a current carries a stopped ship") {
    Voyage voyage = abeam(destroyers(2, {{{{25, 31}, 1, 1}, '@'}}));
    CHECK(voyage.position().y > pixels(210));
}
