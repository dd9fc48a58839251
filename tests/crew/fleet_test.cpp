#include "sea/generate.hpp"
#include "voyage.hpp"

#include <deque>

// Four bots together, as a LAN would run them.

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
        captain.act(setup, predicted, confirmed, bots[wire::index_of(ship)].think(setup, predicted, captain), out);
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
