#include "sea/generate.hpp"
#include "voyage.hpp"

#include <deque>

namespace {

/// Four bots on a generated sea.
struct Fleet {
    Setup setup;
    std::vector<crew::Captain> captains;
    std::vector<crew::Bot> bots;

    Fleet(Mode mode, std::uint64_t seed) : setup(quiet_setup({all_classes.begin(), all_classes.end()})) {
        setup.chart =
            std::make_shared<const sea::Chart>(sea::generate({seed, sea::Size::small, sea::all_biomes[seed % 3]}));
        setup.rules = default_rules();
        setup.mode = mode;
        setup.seed = seed;
        for (const ShipId ship : setup.ships()) {
            captains.emplace_back(ship);
            bots.emplace_back(setup, ship, Skill::hard);
        }
    }

    void act(ShipId ship, const World& predicted, const World& confirmed, wire::PlayMessages& out) {
        crew::Captain& captain = captains[wire::index_of(ship)];
        captain.act(setup, predicted, confirmed, bots[wire::index_of(ship)].think(setup, predicted, captain.readout()),
                    out);
    }

    /// Runs a tick with no network between the ships.
    void play(World& now) {
        wire::PlayMessages messages;
        Events events;
        for (const ShipId ship : setup.ships()) {
            act(ship, now, now, messages);
        }
        step(setup, now, messages, events);
    }
};

using TickOfShips = std::array<wire::PlayMessages, wire::max_ships>;

/// What `owner` would predict, knowing only its own messages for the ticks that are not yet confirmed.
World predict(const Setup& setup, World predicted, const std::deque<TickOfShips>& unconfirmed, ShipId owner) {
    predicted.provisional = true;
    Events events;
    wire::PlayMessages messages;
    for (const TickOfShips& tick : unconfirmed) {
        messages = tick[wire::index_of(owner)];
        for (const ShipId other : setup.ships()) {
            if (const auto update = carry_forward(predicted, other); update && other != owner) {
                messages.emplace_back(*update);
            }
        }
        step(setup, predicted, messages, events);
    }
    return predicted;
}

} // namespace

TEST_CASE("honest messages are believed, however far prediction runs ahead") {
    const auto [mode, lag] =
        GENERATE(table<Mode, std::size_t>({{Mode::last_afloat, 7}, {Mode::deathmatch, 40}, {Mode::last_afloat, 130}}));
    Fleet fleet(mode, lag);
    World confirmed = initial_world(fleet.setup);
    std::deque<TickOfShips> unconfirmed;
    Events events;
    while (confirmed.tick < seconds(75)) {
        TickOfShips tick;
        for (const ShipId ship : fleet.setup.ships()) {
            fleet.act(ship, predict(fleet.setup, confirmed, unconfirmed, ship), confirmed, tick[wire::index_of(ship)]);
        }
        unconfirmed.push_back(tick);
        // Confirmation comes in bursts, as it does when a peer has been quiet.
        for (bool due = unconfirmed.size() >= lag; due && !unconfirmed.empty(); unconfirmed.pop_front()) {
            wire::PlayMessages all;
            for (const wire::PlayMessages& own : unconfirmed.front()) {
                all.insert(all.end(), own.begin(), own.end());
            }
            step(fleet.setup, confirmed, all, events);
        }
    }
    CHECK(confirmed.doubts.refused == 0);
    CHECK(confirmed.doubts.clamped == 0);
    CHECK(std::any_of(confirmed.ships.begin(), confirmed.ships.end(), [](const Ship& s) { return s.life > 1; }));
    CHECK(std::none_of(events.begin(), events.end(), [](const Event& e) { return e.cause == Cause::scuttled; }));
}

TEST_CASE("a ship carried forward four ticks is within 2 px of the truth") {
    Fleet fleet(Mode::deathmatch, 1);
    World now = initial_world(fleet.setup);
    std::int32_t guesses = 0;
    std::int32_t wide = 0;
    while (now.tick < seconds(120)) {
        const World guess = predict(fleet.setup, now, std::deque<TickOfShips>(4), one);
        while (now.tick < guess.tick) {
            fleet.play(now);
        }
        for (const ShipId ship : {two, three, four}) {
            ++guesses;
            wide += within(guess.ship(ship).pose.position, now.ship(ship).pose.position, pixels(2)) ? 0 : 1;
        }
    }
    CHECK(wide * 100 < guesses);
}

TEST_CASE("bots and captains can take over at any tick") {
    Fleet fleet(Mode::deathmatch, 2);
    World now = initial_world(fleet.setup);
    while (now.tick < seconds(90)) {
        if (now.tick % 97 == 0) {
            const auto index = static_cast<std::size_t>(now.tick) % wire::max_ships;
            fleet.captains[index] = crew::Captain(wire::ship_at(index));
            fleet.bots[index] = crew::Bot(fleet.setup, wire::ship_at(index), Skill::normal);
        }
        fleet.play(now);
    }
    CHECK(now.doubts.refused + now.doubts.clamped == 0);
    CHECK(std::all_of(now.records.begin(), now.records.end(), [](const Record& r) { return r.hits > 0; }));
}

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
        voyage.tick(bot.think(voyage.setup, voyage.now, voyage.readout()), {voyage.moved(two, {0, -25})});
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
        voyage.tick(bot.think(voyage.setup, voyage.now, voyage.readout()));
        hidden += sea::in_sight(*voyage.setup.chart, {}, voyage.position(), voyage.now.ship(two).pose.position) ? 0 : 1;
    }
    CHECK(hidden > seconds(1));
}
