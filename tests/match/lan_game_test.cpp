#include "core/random.hpp"
#include "match/playback.hpp"
#include "support/bot_match.hpp"
#include "support/catch.hpp"
#include "support/lan_party.hpp"

#include <map>

using namespace broadside;
using namespace broadside::match;
using testing::LanParty;

namespace {

void seat_four(LanParty& party, std::int32_t seconds) {
    for (std::size_t guest = 0; guest < wire::max_ships; ++guest) {
        party.add(testing::deathmatch_plan(seconds), wire::max_ships);
    }
}

void require_one_honest_log(LanParty& party) {
    REQUIRE(party.run_to_end());
    for (const LanParty::Guest& guest : party.guests) {
        if (guest.awake) {
            REQUIRE(testing::log_of(*guest.game->timeline()) == testing::log_of(*party[0].timeline()));
            REQUIRE(hash(guest.game->shown()) == hash(party[0].timeline()->world()));
        }
    }
    CHECK(party[0].shown().doubts.refused == 0);
    CHECK(party[0].shown().doubts.clamped == 0);
}

/// Loss throughout, and every few seconds a nap, a blackout or a split, of any length from a hiccup to a cut.
void play_through_faults(std::uint64_t seed) {
    CAPTURE(seed);
    constexpr std::int32_t faults = 16;
    Random random(seed);
    Plan plan = testing::deathmatch_plan(faults * 4, seed);
    plan.sea = {seed, sea::Size::small, sea::all_biomes[random.index(sea::all_biomes.size())]};
    plan.mode = world::all_modes[seed % world::all_modes.size()];
    LanParty party;
    for (std::size_t guest = 0; guest < wire::max_ships; ++guest) {
        party.add(plan, wire::max_ships);
    }
    party.run(wire::seconds(4));
    const std::int32_t loss = random.below(25);
    std::int32_t side = 0;
    party.carries = [&](std::size_t from, std::size_t to, auto&) {
        return (side >> from & 1) == (side >> to & 1) && !random.percent(loss);
    };
    for (std::int32_t fault = 0; fault < faults; ++fault) {
        LanParty::Guest& napper = party.guests[random.index(wire::max_ships)];
        napper.awake = random.one_in(2);
        side = napper.awake ? random.between(1, 14) : 0;
        party.run(random.between(1, wire::seconds(2)));
        napper.awake = true;
        side = 0;
        party.run(random.between(1, wire::seconds(3)));
    }
    require_one_honest_log(party);
}

/// What one guest's screen showed, set against what the log says really happened.
struct Sightings {
    std::map<Tick, world::World> shown;
    world::Events events;

    void note(const LanGame& game) {
        shown[game.shown().tick] = game.shown();
        events.insert(events.end(), game.events().begin(), game.events().end());
    }

    /// Of the ticks on which the ship was afloat, the share on which it was shown within `tolerance` of the truth.
    [[nodiscard]] double accuracy(const LanGame& game, wire::ShipId ship, Distance tolerance) const {
        int ticks = 0;
        int close = 0;
        for (Playback truth(game.timeline()); truth.step();) {
            const world::Ship& real = truth.world().ship(ship);
            const auto seen = shown.find(truth.tick());
            if (seen != shown.end() && real.afloat() && seen->second.ship(ship).life == real.life) {
                ++ticks;
                close += within(seen->second.ship(ship).pose.position, real.pose.position, tolerance) ? 1 : 0;
            }
        }
        return close / static_cast<double>(ticks);
    }
};

} // namespace

TEST_CASE("Prediction shows our own ship exactly, others closely, and no bang twice") {
    const bool lossy = GENERATE(false, true);
    CAPTURE(lossy);
    LanParty party;
    Random random(5);
    party.carries = [&](auto, auto, auto&) { return !lossy || !random.percent(20); };
    Sightings sightings;
    party.after_tick = [&](std::size_t guest, const LanGame& game) {
        if (guest == 0) {
            sightings.note(game);
        }
    };
    seat_four(party, 50);
    require_one_honest_log(party);

    CHECK(sightings.shown.size() >= static_cast<std::size_t>(wire::seconds(50) - 5));
    CHECK(sightings.accuracy(party[0], wire::ShipId::one, 0) == 1.0);
    for (const wire::ShipId other : {wire::ShipId::two, wire::ShipId::three, wire::ShipId::four}) {
        CHECK(sightings.accuracy(party[0], other, pixels(2)) >= (lossy ? 0.9 : 0.99));
    }

    // A crate that a prediction gave to a ship can really be taken, under the same id, a while later.
    std::map<std::uint64_t, Tick> last_seen;
    std::map<world::EventKind, std::size_t> kinds;
    for (const world::Event& event : sightings.events) {
        CHECK((!last_seen.contains(event.id) || event.tick > last_seen[event.id] + wire::seconds(2)));
        last_seen[event.id] = event.tick;
        ++kinds[event.kind];
    }
    CHECK(kinds[world::EventKind::sunk] == party[0].timeline()->sinkings().size());
    CHECK(kinds[world::EventKind::match_ended] == 1);
}

TEST_CASE("A bot sails a sleeper's ship until the sleeper has it back") {
    LanParty party;
    seat_four(party, 25);
    party.run(wire::seconds(6));
    party.guests[2].awake = false;
    party.run(wire::seconds(5) / 2);
    CHECK_FALSE(party[0].shown().record(wire::ShipId::three).person);
    CHECK(party[0].shown().ship(wire::ShipId::three).velocity != Vec{});

    party.guests[2].awake = true;
    party.run(wire::seconds(2));
    CHECK(party[0].shown().record(wire::ShipId::three).person);
    CHECK(party[2].player_ships().front() == wire::ShipId::three);
    CHECK(party[2].number() == party[0].number());
    require_one_honest_log(party);
}

TEST_CASE("No fault on the network makes an honest message look false") {
    play_through_faults(GENERATE(as<std::uint64_t>{}, 0, 1));
}

TEST_CASE("A peer that comes back waits for the last of the bot's moves before making its own") {
    LanParty party;
    seat_four(party, 12);
    party.run(wire::seconds(5));
    party.guests[2].awake = false;
    party.run(wire::seconds(2));
    party.guests[2].awake = true;
    REQUIRE(party.run_until([&] { return party[2].view().incarnation == 1; }));
    party.carries = [](std::size_t from, std::size_t to, auto&) { return from == 2 || to != 2; };
    party.run(wire::seconds(1));
    party.carries = [](auto, auto, auto&) { return true; };
    require_one_honest_log(party);
}

TEST_CASE("Five hundred real matches through faults", "[.soak]") {
    for (std::uint64_t seed = 0; seed < 500; ++seed) {
        play_through_faults(seed);
    }
}

TEST_CASE("A spectator sees every tick in order, from soon after arriving") {
    LanParty party;
    seat_four(party, 20);
    party.run(wire::seconds(8));
    const LanGame& spectator = party.add({}, 0, true);
    party.run(wire::seconds(2));
    REQUIRE(spectator.timeline());
    CHECK(spectator.player_ships().empty());
    CHECK(party[0].shown().tick - spectator.shown().tick < wire::seconds(1));

    std::vector<Tick> seen{spectator.shown().tick};
    party.after_tick = [&](std::size_t, const LanGame& game) {
        if (&game == &spectator) {
            seen.push_back(game.shown().tick);
        }
    };
    party.run(wire::seconds(5));
    CHECK(seen.size() >= static_cast<std::size_t>(wire::seconds(5) - 1));
    CHECK(std::adjacent_find(seen.begin(), seen.end(), [](Tick a, Tick b) { return b != a + 1; }) == seen.end());
    require_one_honest_log(party);
}

TEST_CASE("The lobby outlives a match, and the rematch is a new one") {
    LanParty party;
    seat_four(party, 5);
    require_one_honest_log(party);
    party[0].set_plan(testing::deathmatch_plan(6, 2));
    party[0].node().go();
    REQUIRE(
        party.run_until([&] { return party[3].number() == 2 && party[3].view().stage == session::Stage::playing; }));
    require_one_honest_log(party);
    CHECK(party[3].timeline()->setup().seed == 2);
    CHECK(party[3].timeline()->ticks() == wire::seconds(6));
}
