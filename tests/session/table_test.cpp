#include "four_peers.hpp"
#include "support/catch.hpp"

// One test for each row of the table in docs/protocol.md. `test_session "[table]" -s` prints the figures.

namespace broadside::testing {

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

} // namespace broadside::testing
