#include "names.hpp"

#include <set>

namespace {

Setup in_mode(Mode mode, std::size_t ships, bool teams = false) {
    Setup setup = destroyers(ships);
    setup.mode = mode;
    setup.teams = teams;
    return setup;
}

/// Runs to the tick on which a shell from `by` has sunk `victim`.
void sink_with_shell(Arena& arena, ShipId by, ShipId victim) {
    arena.put(by, 200, 200);
    arena.put(victim, 240, 200);
    arena.now.ship(victim).hull = 1;
    arena.send({arena.shell(by, arena.now.ship(victim).pose.position)});
    while (!arena.now.projectiles.empty()) {
        arena.run(1);
    }
}

} // namespace

TEST_CASE("ships wait for the countdown, and start under way") {
    const Setup setup = destroyers(2);
    World now = initial_world(setup);
    Events events;
    const Pose spawn = now.ship(one).pose;
    while (now.phase == Phase::countdown) {
        step(setup, now, wire::PlayMessages{wire::Update{one, 1, 1, 1}, wire::Goodbye{two}}, events);
    }
    CHECK(now.tick == setup.rules.first_countdown);
    CHECK(now.ship(one).pose == spawn);
    CHECK(now.ship(two).afloat());
    CHECK(dot(now.ship(one).velocity, towards(spawn.heading, 100)) > 0);
    CHECK(now.ship(three).state == ShipState::absent);
}

TEST_CASE("spawns are drawn afresh, and facing spawns go to foes") {
    Setup setup = in_mode(Mode::last_afloat, 4, true);
    std::set<std::pair<Distance, Distance>> places;
    for (setup.seed = 0; setup.seed < 40; ++setup.seed) {
        const World start = initial_world(setup);
        places.emplace(start.ship(one).pose.position.x, start.ship(one).pose.position.y);
        // On this sea, facing spawns share a row.
        CHECK(start.ship(one).pose.position.y != start.ship(three).pose.position.y);
    }
    CHECK(places.size() == sea::spawn_count);
}

TEST_CASE("the last afloat wins the round, and three rounds win the match") {
    Arena arena(destroyers(2));
    const Rules& rules = arena.setup.rules;
    CHECK(rules.interval + rules.countdown < seconds(5));
    for (std::int32_t round = 1; round <= 3; ++round) {
        REQUIRE(arena.now.phase == Phase::battle);
        CHECK(arena.now.round == round);
        CHECK(arena.lost(one) == 0);
        sink_with_shell(arena, two, one);
        CHECK(arena.now.phase == Phase::interval);
        CHECK(arena.now.round_winner == two);
        CHECK(arena.now.ship(one).sinking.by == two);
        CHECK(arena.now.ship(one).sinking.cause == Cause::shell);
        arena.run(rules.interval + rules.countdown);
    }
    CHECK(arena.now.finished());
    CHECK(arena.now.winner == two);
    CHECK(arena.now.record(two).score == 3);
    CHECK(arena.count(EventKind::match_ended) == 1);
}

TEST_CASE("a team wins together") {
    Arena arena(in_mode(Mode::last_afloat, 4, true));
    arena.setup.rules.rounds_to_win = 1;
    arena.send({wire::Goodbye{one}, wire::Goodbye{two}});
    CHECK(arena.now.ship(one).sinking.cause == Cause::scuttled);
    CHECK(arena.now.phase == Phase::battle);
    sink_with_shell(arena, four, three);
    CHECK(arena.now.record(two).score == 1);
    CHECK(arena.now.winner == four);
}

TEST_CASE("a round in which the last ships sink together is drawn") {
    Arena arena(destroyers(2));
    arena.send({wire::Goodbye{one}, wire::Goodbye{two}});
    CHECK(arena.now.phase == Phase::interval);
    CHECK(arena.now.round_winner == none);
    CHECK_FALSE(arena.now.decided);
}

TEST_CASE("the storm") {
    Arena arena(destroyers(3));
    const Rules& rules = arena.setup.rules;
    SECTION("closes from 45 s, and hurts only ships outside the calm") {
        arena.put(one, 400, 300);
        arena.run(seconds(45));
        CHECK_FALSE(arena.now.storm.active);
        arena.run(rules.storm_closing / 2);
        CHECK(arena.lost(one) == 0);
        CHECK(arena.lost(two) > 0);
    }
    SECTION("comes at once, and fast, when only bots are left") {
        arena.send({wire::Cut{wire::peer_at(1)}, wire::Cut{wire::peer_at(2)}});
        CHECK_FALSE(arena.now.storm.active);
        arena.send({wire::Goodbye{one}});
        CHECK(arena.now.storm.active);
        CHECK(arena.now.storm.closing < rules.storm_hurried_closing);
    }
    SECTION("does not come to a round that is over") {
        arena.send({wire::Cut{wire::peer_at(2)}, wire::Goodbye{one}, wire::Goodbye{two}});
        CHECK_FALSE(arena.now.storm.active);
    }
    SECTION("waits for a person who has come back") {
        arena.send({wire::Cut{wire::peer_at(1)}, wire::Cut{wire::peer_at(2)}, wire::Join{wire::peer_at(2)}});
        arena.send({wire::Goodbye{one}});
        CHECK_FALSE(arena.now.storm.active);
    }
}

TEST_CASE("every match ends, even if nobody lifts a finger") {
    for (const Mode mode : all_modes) {
        for (std::size_t ships = 1; ships <= wire::max_ships; ++ships) {
            Arena arena(in_mode(mode, ships, ships == 3));
            arena.run(seconds(25 * 60));
            CHECK(arena.now.finished());
        }
    }
}

TEST_CASE("a time limit ends any mode on the tick, and level scores are a draw") {
    Setup setup = in_mode(GENERATE(from_range(all_modes)), 2);
    setup.time_limit = seconds(10);
    Arena arena(setup);
    arena.run(*time_left(setup, arena.now) - 1);
    CHECK_FALSE(arena.now.finished());
    arena.run(1);
    CHECK(arena.now.finished());
    CHECK(arena.now.tick == seconds(10));
    CHECK(arena.now.winner == none);
}

TEST_CASE("practice has no storm, and ends with a sinking") {
    Arena arena(destroyers(1));
    arena.run(seconds(100));
    CHECK(arena.lost(one) == 0);
    arena.send({wire::Goodbye{one}});
    arena.run(arena.setup.rules.interval);
    CHECK(arena.now.finished());
}

TEST_CASE("in a deathmatch a sinking scores, and the respawn is timed from GOODBYE") {
    Arena arena(in_mode(Mode::deathmatch, 2));
    const Rules& rules = arena.setup.rules;
    sink_with_shell(arena, one, two);
    CHECK(arena.now.record(one).score == 1);
    arena.run(seconds(10));
    CHECK(arena.now.ship(two).state == ShipState::sunk);
    arena.send({wire::Goodbye{two}});
    arena.run(rules.respawn_delay - 2);
    CHECK(arena.now.ship(two).state == ShipState::gone);
    arena.run(1);
    REQUIRE(arena.now.ship(two).afloat());
    CHECK(cell_at(arena.now.ship(two).pose.position) == Cell{90, 52});

    sink_with_shell(arena, one, two);
    CHECK(arena.now.ship(two).afloat());
    arena.run(rules.match_time);
    CHECK(arena.now.winner == one);
}

TEST_CASE("the lighthouse scores for the only side in its water") {
    const bool teams = GENERATE(false, true);
    Arena arena(in_mode(Mode::lighthouse, 3, teams));
    arena.put(one, 360, 320);
    arena.run(seconds(3));
    CHECK(arena.now.lighthouse.holder == one);
    CHECK(arena.now.record(one).score == 3);

    arena.put(three, 440, 320);
    arena.run(seconds(3));
    CHECK(arena.now.lighthouse.contested != teams);
    CHECK(arena.now.record(three).score == (teams ? 6 : 0));

    arena.put(three, 700, 320);
    arena.run(seconds(arena.setup.rules.lighthouse_goal));
    CHECK(arena.now.winner == one);
    CHECK(arena.now.record(one).score == arena.setup.rules.lighthouse_goal);
}

TEST_CASE("a provisional world sinks nobody and ends nothing") {
    Setup setup = destroyers(2);
    setup.time_limit = seconds(5);
    Arena arena(setup);
    arena.now.provisional = true;
    sink_with_shell(arena, one, two);
    arena.send({wire::Goodbye{one}});
    arena.run(seconds(10));
    CHECK(arena.count(EventKind::hit) == 1);
    CHECK(arena.count(EventKind::sunk) == 0);
    CHECK(arena.now.phase == Phase::battle);
}

TEST_CASE("no magazine warning outlasts the round") {
    Arena arena(destroyers(2));
    arena.now.ship(one).compartments[compartment_of(CompartmentKind::magazine, Side::port)].fire = seconds(8);
    arena.now.ship(one).magazine_fuse = seconds(5);
    arena.send({wire::Goodbye{two}});
    CHECK(arena.now.ship(one).magazine_fuse == 0);
}
