#include "four_peers.hpp"
#include "support/catch.hpp"
#include "wire/datagram.hpp"

namespace broadside::testing {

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
