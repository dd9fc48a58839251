#include "voyage.hpp"

TEST_CASE("a bot finds its way out of a bay, and through a fort's canal") {
    const std::vector<Patch> bay{{{{20, 14}, 22, 2}, 'T'}, {{{40, 14}, 2, 22}, 'T'}, {{{20, 34}, 22, 2}, 'T'}};
    const std::vector<Patch> canal{{{{38, 0}, 8, 60}, 'T'}, {{{38, 44}, 8, 4}, '~'}};
    const ShipClass ship_class = GENERATE(from_range(all_classes));
    const bool in_bay = GENERATE(true, false);
    CAPTURE(name_of(ship_class), in_bay);
    Voyage voyage(quiet_setup({ship_class, ShipClass::destroyer}, in_bay ? bay : canal));
    voyage.put(one, 220, 200, 90);
    voyage.put(two, 620, 200);
    CHECK(voyage.bot_achieves(Skill::normal, seconds(30), [&] { return voyage.position().x > pixels(450); }));
}

TEST_CASE("a battered battleship gets out of a blind canal without stalling, and goes ahead again") {
    const std::int32_t width = GENERATE(3, 5, 7);
    const std::int32_t heading = GENERATE(80, 90, 270);
    CAPTURE(width, heading);
    Voyage voyage(quiet_setup({ShipClass::battleship, ShipClass::destroyer},
                              {{{{20, 18}, 26, width + 4}, 'T'}, {{{20, 20}, 24, width}, '~'}}));
    voyage.put(one, 270, 160 + 4 * width, heading);
    voyage.put(two, 620, 200);
    wreck(voyage.now.ship(one), CompartmentKind::engine_room);
    wreck(voyage.now.ship(one), CompartmentKind::steering);
    crew::Wake wake;
    Tick longest_linger = 0;
    CHECK(voyage.bot_achieves(Skill::easy, seconds(25), [&] {
        if (voyage.now.tick % crew::Wake::fix_period == 0) {
            const Tick lingered = wake.add(voyage.position(), voyage.now.tick, voyage.setup.hull(one).length);
            longest_linger = std::max(longest_linger, lingered);
        }
        return voyage.position().x > pixels(400) && voyage.readout().telegraph > Telegraph::stop;
    }));
    CHECK(longest_linger < seconds(5));
}

TEST_CASE("a rehearsal ends where the ship does") {
    Voyage voyage = alone(ShipClass::cruiser, {{{{20, 20}, 3, 12}, 'T'}});
    voyage.tick({});
    crew::Rehearsal rehearsal{
        .helm = voyage.captain.helm(), .pose = voyage.now.ship(one).pose, .tick = voyage.now.tick};
    const std::array<crew::HelmOrder, 3> orders{{{Telegraph::full, 20}, {Telegraph::astern, -100}, {Telegraph::half}}};
    for (const crew::HelmOrder order : orders) {
        rehearsal.sail({voyage.setup, voyage.now, one}, order, seconds(2));
    }
    for (const crew::HelmOrder order : orders) {
        for (Tick i = 0; i < seconds(2); ++i) {
            voyage.tick(order.controls(voyage.readout().telegraph, voyage.now.tick));
        }
    }
    CHECK(rehearsal.aground > 0);
    CHECK(rehearsal.pose == voyage.now.ship(one).pose);
}

TEST_CASE("a bot plays for what matters") {
    Setup setup = destroyers(2);
    SECTION("the lighthouse") {
        setup.mode = Mode::lighthouse;
        Voyage voyage(setup);
        CHECK(voyage.bot_achieves(GENERATE(from_range(all_skills)), seconds(70),
                                  [&] { return voyage.now.winner == one; }));
    }
    SECTION("calm water") {
        Voyage voyage(setup);
        voyage.put(one, 100, 100);
        voyage.put(two, 60, 60);
        voyage.now.storm = {true, {{pixels(400), pixels(320)}, pixels(150)}, seconds(600)};
        CHECK(voyage.bot_achieves(Skill::easy, seconds(9),
                                  [&] { return voyage.now.storm.calm.contains(voyage.position()); }));
    }
    SECTION("a repair when it is hurt") {
        Voyage voyage(setup);
        voyage.put(one, 300, 200);
        voyage.put(two, 700, 200);
        voyage.now.ship(one).hull = 300;
        voyage.now.crates.push_back({.pickup = Pickup::repair, .position = {pixels(180), pixels(140)}});
        CHECK(voyage.bot_achieves(Skill::normal, seconds(5), [&] { return voyage.now.record(one).crates == 1; }));
    }
    SECTION("the use of what it holds") {
        Voyage voyage(setup);
        voyage.now.ship(one).held = Pickup::boost;
        CHECK(voyage.bot_achieves(Skill::normal, seconds(1), [&] { return voyage.now.ship(one).boost > 0; }));
    }
}

TEST_CASE("a hard bot dodges a torpedo that an easy one meets") {
    const Skill skill = GENERATE(Skill::easy, Skill::hard);
    Voyage voyage(destroyers(2));
    voyage.put(one, 200, 200, 90);
    voyage.put(two, 480, 200, 270);
    voyage.send({voyage.torpedo(two)});
    voyage.bot_achieves(skill, seconds(3), [] { return false; });
    CHECK(voyage.now.record(two).torpedo_hits == (skill == Skill::easy ? 1 : 0));
}

TEST_CASE("a hard bot leads a crossing ship with its torpedo") {
    Voyage voyage(destroyers(2));
    voyage.now.clock = seconds(10);
    voyage.put(one, 200, 200, 90);
    voyage.put(two, 340, 280);
    crew::Bot bot(voyage.setup, one, Skill::hard);
    for (Tick i = 0; i < seconds(4); ++i) {
        voyage.tick(bot.think(voyage.setup, voyage.now, voyage.captain), {voyage.moved(two, {0, -25})});
    }
    CHECK(voyage.now.record(one).torpedo_hits == 1);
}

TEST_CASE("a hard bot crosses the T") {
    const std::int32_t heading = GENERATE(0, 180);
    Voyage voyage(destroyers(2));
    voyage.put(one, 200, 160, 90);
    voyage.put(two, 330, 160, heading);
    const Pose target = voyage.now.ship(two).pose;
    CHECK(voyage.bot_achieves(Skill::hard, seconds(4), [&] {
        return std::abs(angle_of(voyage.position() - target.position) - target.heading) < degrees(15);
    }));
}

TEST_CASE("a hard bot that is mauled takes cover") {
    Voyage voyage(destroyers(2, {{{{22, 17}, 5, 3}, 'T'}}));
    voyage.put(one, 150, 200, 0);
    voyage.put(two, 240, 220);
    crew::Bot bot(voyage.setup, one, Skill::hard);
    Tick hidden = 0;
    for (Tick i = 0; i < seconds(4); ++i) {
        voyage.now.ship(one).hull = i < 12 ? 800 : 400;
        voyage.tick(bot.think(voyage.setup, voyage.now, voyage.captain));
        hidden += sea::in_sight(*voyage.setup.chart, {}, voyage.position(), voyage.now.ship(two).pose.position) ? 0 : 1;
    }
    CHECK(hidden > seconds(1));
}
