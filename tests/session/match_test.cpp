#include "support/catch.hpp"
#include "support/simulated_lan.hpp"
#include "wire/datagram.hpp"

// One test for each row of the table in docs/protocol.md. `test_session "[table]" -s` prints the figures.

namespace broadside::testing {
namespace {

using session::Notice;
using session::Restart;
using wire::Tick;

constexpr Microseconds second = session::one_second;

/// Whether the last UPDATE of that ship in the witness's log is `captain`'s, and later than `tick`.
bool steers(const Program& captain, std::size_t ship, const Program& witness, Tick tick) {
    const FakeGame::Ship& logged = witness.game.world().ships[ship];
    return logged.steered_by == captain.number && logged.steered_at > tick;
}

/// Four peers, ten seconds into a match on a clean link.
struct FourPeers {
    SimulatedLan lan;

    FourPeers() {
        lan.start_match(4);
        lan.run(10 * second);
    }

    /// Runs on, and gives the longest run of frames for which any of those programs had no tick to play.
    std::int64_t frames_frozen(Microseconds span, std::initializer_list<std::size_t> numbers) {
        const Microseconds began = lan.now();
        std::vector<std::int64_t> before;
        before.reserve(lan.programs.size());
        for (const Program& program : lan.programs) {
            before.push_back(program.ticks_played);
        }
        std::vector<Microseconds> played_at(before.size(), began);
        std::int64_t longest_wait = 0;
        lan.run_until(span, [&] {
            for (const std::size_t n : numbers) {
                if (std::exchange(before[n], lan[n].ticks_played) != lan[n].ticks_played) {
                    played_at[n] = lan.now();
                }
                longest_wait = std::max(longest_wait, lan.now() - played_at[n]);
            }
            return false;
        });
        // A frame that falls just before its tick plays none, and the next plays two.
        return std::max<std::int64_t>(longest_wait / lan[0].frame - 2, 0);
    }

    [[nodiscard]] bool logs_all_agree() const {
        return lan.all_running(
            [&](const Program& a) { return lan.all_running([&](const Program& b) { return logs_agree(a, b); }); });
    }

    /// How long until every running program has its own ship in every log.
    Microseconds time_to_one_game() {
        const Tick from = std::max({lan[0].last_tick, lan[1].last_tick, lan[2].last_tick, lan[3].last_tick});
        return lan.run_until(10 * second, [&] {
            return lan.all_running([&](const Program& witness) {
                return lan.all_running(
                    [&](const Program& captain) { return steers(captain, captain.number, witness, from); });
            });
        });
    }

    [[nodiscard]] int cuts() const {
        const auto& counts = lan.programs[0].game.world().cuts;
        return counts[0] + counts[1] + counts[2] + counts[3];
    }
};

} // namespace

TEST_CASE_METHOD(FourPeers, "A clean link costs each peer at most 5,600 B and 93 datagrams a second", "[table]") {
    constexpr std::int64_t seconds = 60;
    const std::int64_t bytes = lan[0].bytes_sent;
    const std::int64_t datagrams = lan[0].datagrams_sent;
    Tick most_unconfirmed = 0;
    lan.run_until(seconds * second, [&] {
        most_unconfirmed = std::max(most_unconfirmed, lan[0].last_tick + 1 - lan[0].game.ticks());
        return false;
    });
    CHECK((lan[0].bytes_sent - bytes) / seconds <= 5600);
    CHECK((lan[0].datagrams_sent - datagrams) / seconds <= 93);
    CHECK(most_unconfirmed <= 5);
}

TEST_CASE_METHOD(FourPeers, "A blackout of 500 ms freezes no frame and cuts nobody", "[table]") {
    lan.split(1U << 2);
    CHECK(frames_frozen(milliseconds(500), {0, 1, 2, 3}) == 0);
    lan.mend();
    CHECK(frames_frozen(3 * second, {0, 1, 2, 3}) == 0);
    CHECK(cuts() == 0);
    CHECK(logs_all_agree());
}

TEST_CASE_METHOD(FourPeers, "A bot has a vanished peer's ship within 2.5 s, player one's too", "[table]") {
    const auto gone = GENERATE(as<std::size_t>{}, 0, 3);
    const Program& heir = lan[gone == 0 ? 1 : 0];
    SimulatedLan::kill(lan[gone]);
    SECTION("in time") {
        CHECK(lan.run_until(5 * second, [&] { return steers(heir, gone, lan[2], 0); }) <= milliseconds(2500));
        CHECK(lan[2].view().presence[gone] == session::Presence::absent);
        const std::vector<Notice> notices = lan[2].node->take_notices();
        REQUIRE(notices.size() == 1);
        CHECK(notices[0].kind == Notice::Kind::dropped);
        CHECK(notices[0].ship == wire::ship_at(gone));
    }
    SECTION("with no frame frozen") {
        CHECK(frames_frozen(5 * second, {1, 2}) == 0);
    }
}

TEST_CASE_METHOD(FourPeers, "Last packets that reached one peer only are in every log", "[table]") {
    lan[0].deaf_to = lan[1].deaf_to = 1U << 3;
    lan.run(milliseconds(150));
    SimulatedLan::kill(lan[3]);
    lan.run(milliseconds(20));
    const Tick heard_until = lan[2].node->known_until(wire::ShipId::four);
    REQUIRE(heard_until > lan[0].node->known_until(wire::ShipId::four));
    lan.run(3 * second);
    for (std::size_t n = 0; n < 3; ++n) {
        CHECK(lan[n].node->take_notices().at(0).tick == heard_until);
    }
    CHECK(logs_all_agree());
}

TEST_CASE_METHOD(FourPeers, "A cut link between live peers costs nobody the match", "[table]") {
    SimulatedLan::cut_link(lan[0], lan[1]);
    CHECK(frames_frozen(30 * second, {0, 1, 2, 3}) == 0);
    CHECK(cuts() == 0);
    CHECK(lan[1].last_tick - lan[1].game.ticks() < 30);

    SECTION("and does not keep a third peer from coming back") {
        lan.sleep(lan[3], 5 * second);
        lan.run(5 * second);
        CHECK(time_to_one_game() <= 2 * second);
    }
    CHECK(logs_all_agree());
}

TEST_CASE_METHOD(FourPeers, "A peer that slept has its ship back within 2 s", "[table]") {
    const auto sleeper = GENERATE(as<std::size_t>{}, 0, 2);
    const Microseconds span = GENERATE(1, 5, 1200) * second;
    lan.sleep(lan[sleeper], span);
    lan.run(span);
    CHECK(time_to_one_game() <= 2 * second);
    CHECK(logs_all_agree());
}

TEST_CASE_METHOD(FourPeers, "A peer that restarted ten minutes in has its ship back within 2 s", "[table]") {
    const auto number = GENERATE(as<std::size_t>{}, 0, 2);
    lan.run(590 * second);
    SimulatedLan::kill(lan[number]);
    lan.run(GENERATE(0, 5) * second);
    lan.launch(lan[number]);
    CHECK(time_to_one_game() <= 2 * second);
    CHECK(logs_all_agree());
}

TEST_CASE_METHOD(FourPeers, "A LAN that splits and mends is one game again within 3 s", "[table]") {
    // The larger side stays; of equal sides, the one with the lowest peer.
    const auto [stays, stayer] = GENERATE(table<std::uint32_t, std::size_t>({{0b0011, 0}, {0b1001, 3}, {0b1110, 1}}));
    lan.split(stays);
    lan.run(20 * second);
    lan.mend();
    CHECK(time_to_one_game() <= 3 * second);
    CHECK(logs_all_agree());
    CHECK(lan[stayer].game.restarts.size() == 1);
    for (const Program& program : lan.programs) {
        CHECK((program.game.restarts.back() == Restart::split) == ((stays >> program.number & 1) == 0));
    }
}

TEST_CASE_METHOD(FourPeers, "A spectator is live within 2 s, ten minutes in", "[table]") {
    lan.run(590 * second);
    REQUIRE(lan[0].game.log().size() > 1'000'000);
    const Program& spectator = lan.add({.watch = true});
    const auto live = [&] { return spectator.game.ticks() > lan[1].last_tick - 15; };
    CHECK(lan.run_until(5 * second, live) <= 2 * second);

    SimulatedLan::kill(lan[0]);
    lan.run(4 * second);
    CHECK(live());
    CHECK(logs_all_agree());
    CHECK(spectator.game.restarts.size() == 1);
}

TEST_CASE_METHOD(FourPeers, "A desync is reported within 0.25 s, and mended", "[table]") {
    const auto odd = GENERATE(as<std::size_t>{}, 0, 3);
    lan.run(GENERATE(0, 33, 66) * milliseconds(1));
    lan[odd].game.corrupt_world();
    std::vector<Notice> notices;
    const auto all_told = [&] {
        for (Program& program : lan.programs) {
            for (const Notice& notice : program.node->take_notices()) {
                if (notice.kind == Notice::Kind::desync) {
                    notices.push_back(notice);
                }
            }
        }
        return notices.size() >= lan.programs.size();
    };
    CHECK(lan.run_until(second, all_told) <= milliseconds(250));
    for (const Notice& notice : notices) {
        CHECK(notice.ship == wire::ship_at(odd));
    }
    lan.run(milliseconds(100));
    CHECK(time_to_one_game() <= 2 * second);
    CHECK(lan[odd].game.restarts.back() == Restart::desync);
    CHECK(logs_all_agree());
}

TEST_CASE_METHOD(FourPeers, "20% loss with 50 +- 20 ms of delay stalls nobody", "[table]") {
    lan.weather = {.loss_percent = 20, .delay = milliseconds(50), .jitter = milliseconds(20)};
    CHECK(frames_frozen(60 * second, {0, 1, 2, 3}) == 0);
    CHECK(cuts() == 0);
    CHECK(logs_all_agree());
}

TEST_CASE("A desync between two peers is mended, whichever of them is wrong and whenever it strikes") {
    for (std::int64_t frames = 0; frames < 120; ++frames) {
        SimulatedLan lan;
        lan.start_match(2);
        lan.run(second + frames / 2 * lan[0].frame);
        lan[static_cast<std::size_t>(frames % 2)].game.corrupt_world();
        lan.run(4 * second);
        CAPTURE(frames);
        CHECK(logs_agree(lan[0], lan[1]));
        CHECK(steers(lan[0], 0, lan[1], lan[0].last_tick - 15));
        CHECK(steers(lan[1], 1, lan[0], lan[1].last_tick - 15));
        CHECK(FakeGame().feed(lan[0].game.log()));
    }
}

TEST_CASE("A match runs past an hour on drifting clocks, and ends with one log") {
    SimulatedLan lan;
    lan.match_length = wire::seconds(65 * 60);
    lan.weather = {.loss_percent = 5, .repeat_percent = 2, .delay = milliseconds(10), .jitter = milliseconds(8)};
    lan.start_match(4);
    lan[1].drift_ppm = 10'000;
    lan[2].drift_ppm = -10'000;
    lan.run(3000 * second);
    CHECK(std::abs(lan[1].last_tick - lan[2].last_tick) <= 4);
    CHECK(lan[2].ticks_played == lan[2].last_tick + 1);
    lan.sleep(lan[3], 60 * second);
    lan.run_until(1000 * second,
                  [&] { return lan.all_running([](const Program& program) { return program.node->settled(); }); });
    for (const Program& program : lan.programs) {
        CHECK(program.game.ticks() == lan.match_length);
        CHECK(same_log(program, lan[0]));
    }
    CHECK(lan[0].game.world().cuts == std::array{0, 0, 0, 1});
    CHECK(lan[0].game.world().joins == std::array{0, 0, 0, 1});
}

TEST_CASE_METHOD(FourPeers, "A peer can come back more often than incarnations can count") {
    for (int i = 0; i < 70; ++i) {
        lan.sleep(lan[1], 2 * second);
        lan.run(2 * second);
        REQUIRE(time_to_one_game() <= 2 * second);
    }
    CHECK(lan[0].game.world().joins == std::array{0, 70, 0, 0});
}

TEST_CASE_METHOD(FourPeers, "A FIRE leaves on the tick that it happens") {
    int fires = 0;
    lan[0].fire_interval = 7;
    lan.tap = [&, newest = std::uint16_t{0}](const Program& from, const wire::Packet& packet) mutable {
        wire::Datagram datagram;
        REQUIRE(read_datagram(packet, datagram));
        const auto* fire = datagram.find<wire::Fire>();
        if (from.number == 0 && fire && fire->x > newest) {
            newest = fire->x;
            CHECK(from.last_tick - fire->x <= 1); // A frame may play two ticks.
            ++fires;
        }
        return true;
    };
    lan.run(7 * second);
    CHECK(fires >= 59);
}

TEST_CASE_METHOD(FourPeers, "A player who quits says GOODBYE and is cut at once") {
    lan.quit(lan[0]);
    CHECK(lan.run_until(second, [&] { return lan[1].game.world().cuts[0] == 1; }) <= milliseconds(200));
    CHECK(lan[1].game.world().ships[0].said_goodbye);
}

TEST_CASE_METHOD(FourPeers, "Unconfirmed ticks can be read for prediction") {
    SimulatedLan::kill(lan[3]);
    lan.run(second);
    const session::Node& node = *lan[0].node;
    CHECK(node.known_until(wire::ShipId::one) == lan[0].last_tick + 1);
    CHECK(node.known_until(wire::ShipId::four) == lan[0].game.ticks());
    CHECK(lan[0].view().presence[3] == session::Presence::lagging);
    wire::PlayMessages messages;
    node.known(lan[0].game.ticks() + 1, messages);
    std::vector<wire::ShipId> moved;
    for (const wire::PlayMessage& message : messages) {
        if (const auto* update = std::get_if<wire::Update>(&message)) {
            moved.push_back(update->ship);
        }
    }
    CHECK(moved == std::vector{wire::ShipId::one, wire::ShipId::two, wire::ShipId::three});
}

TEST_CASE("Programs that exit as soon as they are settled all have the whole log, under loss") {
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        SimulatedLan lan(seed);
        lan.match_length = wire::seconds(1);
        lan.weather = {.loss_percent = 25, .delay = milliseconds(50), .jitter = milliseconds(20)};
        lan.start_match(4);
        lan.run_until(20 * second, [&] {
            for (Program& program : lan.programs) {
                if (program.node && program.node->settled()) {
                    lan.quit(program);
                }
            }
            return false;
        });
        CAPTURE(seed);
        for (const Program& program : lan.programs) {
            CHECK((!program.node && program.game.result() && same_log(program, lan[0])));
        }
    }
}

} // namespace broadside::testing
