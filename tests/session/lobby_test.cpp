#include "support/catch.hpp"
#include "support/simulated_lan.hpp"
#include "wire/datagram.hpp"

#include <set>

namespace broadside::testing {
namespace {

using Names = std::vector<std::string>;

Names names_of(const std::vector<session::Seat>& seats) {
    Names names;
    for (const session::Seat& seat : seats) {
        names.push_back(seat.player.name);
    }
    return names;
}

Names seated(const Program& program) {
    return names_of(program.view().roster.seats);
}

/// Loses every datagram that holds a certain message, to show that nothing else does that message's job.
template <class Message>
void lose_every(SimulatedLan& lan) {
    lan.tap = [](const Program& /*from*/, const wire::Packet& packet) {
        wire::Datagram datagram;
        return !read_datagram(packet, datagram) || datagram.find<Message>() == nullptr;
    };
}

struct Evening {
    SimulatedLan lan;

    Program& arrive(session::Options options = {}, wire::Host host = 0) {
        Program& program = lan.add(std::move(options), host);
        lan.run(milliseconds(1000));
        return program;
    }

    void gather(std::size_t count) {
        for (std::size_t i = 0; i < count; ++i) {
            arrive();
        }
    }

    void go(Program& player_one) {
        player_one.game.match_length = wire::seconds(5);
        player_one.node->go();
        lan.run(milliseconds(500));
    }

    void play_to_the_end(const session::Places& places) {
        for (Program& program : lan.programs) {
            program.game.places = places;
        }
        lan.run(milliseconds(7000));
    }
};

} // namespace

TEST_CASE_METHOD(Evening, "The first to look becomes player one, and the next is seated within a second") {
    const wire::Host computer = GENERATE(wire::Host{0}, SimulatedLan::subnet + 9);
    CHECK(arrive({}, computer).view().player_one);
    const Program& guest = lan.add({}, computer);
    CHECK(lan.run_until(milliseconds(2000), [&] { return guest.is(Stage::lobby); }) < milliseconds(1000));
    CHECK(seated(guest) == Names{"P0", "P1"});
    CHECK_FALSE(guest.view().player_one);
}

TEST_CASE("Four programs that start at the same instant meet within a second") {
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        SimulatedLan lan(seed);
        for (int i = 0; i < 4; ++i) {
            lan.add();
        }
        const auto met = [&] {
            return lan.all_running([](const Program& program) { return seated(program).size() == 4; });
        };
        CHECK(lan.run_until(milliseconds(2000), met) < milliseconds(1000));
    }
}

TEST_CASE_METHOD(Evening, "Two hosts that found nobody merge, guests and all") {
    for (int i = 0; i < 4; ++i) {
        lan.add();
    }
    lan.split(0b0011);
    lan.run(milliseconds(2000));
    REQUIRE(seated(lan[0]).size() == 2);
    lan.mend();
    lan.run(milliseconds(2000));
    CHECK(lan.all_running([](const Program& program) { return seated(program).size() == 4; }));
}

TEST_CASE_METHOD(Evening, "Two games on one LAN are listed, and stay apart") {
    arrive({.host = true});
    arrive({.host = true});
    Program& guest = arrive();
    REQUIRE(guest.is(Stage::choosing));
    const std::vector<session::Listing> games = guest.view().games;
    REQUIRE(games.size() == 2);
    guest.node->join(games[games[0].name == "P1" ? 0 : 1].id);
    lan.run(milliseconds(500));
    CHECK(seated(lan[0]) == Names{"P0"});
    CHECK(seated(lan[1]) == Names{"P1", "P2"});
}

TEST_CASE_METHOD(Evening, "An address finds a game where broadcast is blocked, with or without the port") {
    lan.broadcast_blocked = true;
    const wire::Address address = arrive({.plan = {.bots = 1}}).address;
    arrive({.join = address});
    arrive({.join = wire::Address{address.host}});
    go(lan[0]);
    play_to_the_end({1, 2, 3, 4});
    CHECK(lan[2].game.result());
    CHECK(same_log(lan[1], lan[2]));
    CHECK(arrive({.join = wire::Address{SimulatedLan::subnet + 99}}).is(Stage::looking));
}

TEST_CASE("A look goes to each adapter's own broadcast address, and with none stays on this computer") {
    const auto hosts_asked = [](std::vector<wire::Interface> interfaces) {
        FakeGame game;
        session::Node node({.players = {{"Ann"}}, .network = {std::move(interfaces)}}, game);
        std::set<wire::Host> hosts;
        for (const wire::Packet& packet : node.flush()) {
            hosts.insert(packet.address.host);
        }
        return hosts;
    };
    CHECK(hosts_asked({}) == std::set{wire::loopback_host});
    CHECK(hosts_asked({{0xc0a80105, 0xffffff00}, {0xa9fe0102, 0xffff0000}, {0x0a080002, 0xffffffff, false}}) ==
          std::set<wire::Host>{wire::loopback_host, wire::broadcast_host, 0xc0a801ff, 0xa9feffff});
}

TEST_CASE_METHOD(Evening, "Another version's game is listed, and refused with its version named") {
    Program& guest = lan.add();
    lan.inject(guest, {{SimulatedLan::subnet + 99, wire::default_port},
                       {'B', 'S', 7, 1, 0, 0, 0, 2, 0, 0, 0, wire::Offer::type, 0xff}});
    lan.run(milliseconds(500));
    REQUIRE(guest.is(Stage::choosing));
    CHECK(guest.view().games.at(0).version == 7);
    guest.node->join(guest.view().games.at(0).id);
    CHECK(guest.view().closure == session::Closure::other_version);
    CHECK(guest.view().other_version == 7);
}

TEST_CASE_METHOD(Evening, "HELLO, HELLOREPLY, FULL and START each do a job that nothing else does") {
    arrive();
    SECTION("HELLO") {
        lose_every<wire::Hello>(lan);
        arrive();
        CHECK(seated(lan[0]) == Names{"P0"});
    }
    SECTION("HELLOREPLY") {
        lose_every<wire::HelloReply>(lan);
        CHECK(arrive().is(Stage::joining));
        CHECK(seated(lan[0]) == Names{"P0", "P1"}); // However often HELLO was repeated.
    }
    SECTION("FULL") {
        gather(3);
        lose_every<wire::Full>(lan);
        CHECK_FALSE(arrive().is(Stage::full));
    }
    SECTION("START") {
        arrive();
        lose_every<wire::Start>(lan);
        go(lan[0]);
        CHECK(lan[1].is(Stage::starting));
    }
}

TEST_CASE_METHOD(Evening, "A fifth or late player is told that the game is full, and may open another") {
    const bool late = GENERATE(false, true);
    gather(late ? 2 : 4);
    if (late) {
        go(lan[0]);
    }
    Program& extra = arrive();
    REQUIRE(extra.is(Stage::full));
    extra.node->host();
    lan.run(milliseconds(1000));
    CHECK(seated(extra).size() == 1);
    CHECK(seated(arrive()).size() == 2);
}

TEST_CASE_METHOD(Evening, "Couch players come, choose and go, and bots give up their seats") {
    arrive({.plan = {.bots = 3}});
    Program& couch = arrive({.players = {{"Ann"}, {"Bo"}}});
    CHECK(seated(lan[0]) == Names{"P0", "Ann", "Bo"});
    couch.node->set_players({{"Bo", {7}}});
    lan[0].node->set_plan({.bots = 3, .details = {9}});
    lan.run(milliseconds(200));
    CHECK(seated(lan[0]) == Names{"P0", "Bo"});
    CHECK(lan[0].view().roster.seats[1].player.choice[0] == 7);
    CHECK(couch.view().roster.plan.details[0] == 9);

    couch.node->set_players({{"Bo"}, {"Cy"}});
    lan.run(milliseconds(200));
    go(lan[0]);
    std::vector<int> captains;
    for (const FakeGame::Ship& ship : couch.game.world().ships) {
        captains.push_back(ship.steered_at < 0 ? -1 : ship.steered_by);
    }
    CHECK(captains == std::vector{0, 1, 1, 0});
}

TEST_CASE_METHOD(Evening, "The roster shows pings") {
    lan.weather.delay = milliseconds(40);
    gather(2);
    lan.run(milliseconds(1000));
    CHECK(lan[0].view().roster.seats.at(1).ping_ms >= 80);
    CHECK(lan[0].view().roster.seats.at(1).ping_ms <= 120);
}

TEST_CASE_METHOD(Evening,
                 "When someone leaves the lobby those behind move up, and the next takes over from player one") {
    gather(4);
    const auto gone = GENERATE(as<std::size_t>{}, 0, 1);
    if (GENERATE(true, false)) {
        lan.quit(lan[gone]);
        lan.run(milliseconds(300));
    } else {
        SimulatedLan::kill(lan[gone]);
        lan.run(milliseconds(3500));
    }
    Program& first = lan[1 - gone];
    CHECK(seated(lan[3]) == Names{gone == 0 ? "P1" : "P0", "P2", "P3"});
    go(first);
    CHECK(lan[3].is(Stage::playing));
}

TEST_CASE_METHOD(Evening, "A lobby that splits becomes one again") {
    gather(4);
    lan.split(0b0101);
    lan.run(milliseconds(10'000));
    REQUIRE(seated(lan[1]) == Names{"P1", "P3"});
    lan.mend();
    lan.run(milliseconds(2000));
    CHECK(lan.all_running([](const Program& program) { return seated(program).size() == 4; }));
}

TEST_CASE_METHOD(Evening, "Player one can remove someone, who cannot simply come back") {
    gather(3);
    lan[2].node->remove(lan[1].view().self);
    lan.run(milliseconds(200));
    REQUIRE(seated(lan[0]).size() == 3);
    lan[0].node->remove(lan[1].view().self);
    lan.run(milliseconds(200));
    CHECK(lan[1].view().closure == session::Closure::removed);
    lan.launch(lan[1]);
    lan.run(milliseconds(1000));
    CHECK(lan[1].view().closure == session::Closure::removed);
    CHECK(seated(lan[2]) == Names{"P0", "P2"});
}

TEST_CASE_METHOD(Evening, "GO needs two ships, and waits until every peer holds the setup") {
    CHECK_FALSE(arrive().view().can_go);
    gather(2);
    REQUIRE(lan[0].view().can_go);
    lan[0].game.setup_bytes = 200'000;
    lan.split(1U << 2);
    go(lan[0]);
    CHECK(lan[0].view().waiting_for == Names{"P2"});
    SECTION("it comes") {
        lan.mend();
        lan.run(milliseconds(1000));
        CHECK(lan[2].is(Stage::playing));
    }
    SECTION("or its seat expires") {
        lan.run(milliseconds(3500));
        CHECK(lan[1].is(Stage::playing));
        CHECK(seated(lan[1]) == Names{"P0", "P1"});
    }
}

TEST_CASE_METHOD(Evening, "The lobby outlives a match and its player one, and keeps the tally") {
    gather(3);
    go(lan[0]);
    SimulatedLan::kill(lan[0]);
    play_to_the_end({3, 2, 1, 0});
    go(lan[1]);
    play_to_the_end({2, 1, 0, 0});
    const session::Roster roster = lan[2].view().roster;
    REQUIRE(names_of(roster.seats) == Names{"P1", "P2"});
    CHECK(roster.seats[0].wins == 0);
    CHECK(roster.seats[1].wins == 2);
    CHECK(roster.seats[1].played == 2);
}

TEST_CASE_METHOD(Evening,
                 "A peer that sleeps through the end fetches it, and one that sleeps into the rematch watches that") {
    gather(4);
    go(lan[0]);
    lan.sleep(lan[2], milliseconds(7000));
    lan.sleep(lan[3], milliseconds(10'000));
    play_to_the_end({1, 2, 3, 4});
    lan.run(milliseconds(1500));
    CHECK(same_log(lan[2], lan[0]));
    CHECK(seated(lan[0]) == Names{"P0", "P1", "P2"});
    go(lan[0]);
    lan.run(milliseconds(3500));
    CHECK(lan[3].is(Stage::watching));
    CHECK(logs_agree(lan[3], lan[0]));
}

TEST_CASE_METHOD(Evening, "Those who queue watch the match, and then have the last-placed seats, player one's too") {
    gather(4);
    go(lan[0]);
    arrive().node->watch();
    arrive().node->watch();
    const Program& spectator = arrive({.watch = true});
    CHECK(lan[4].is(Stage::watching));
    play_to_the_end({4, 1, 3, 2});
    for (const Program& program : lan.programs) {
        CHECK(same_log(program, lan[0]));
        CHECK(seated(program) == Names{"P1", "P3", "P4", "P5"});
        CHECK(names_of(program.view().roster.queue) == Names{"P0", "P2"});
    }

    go(lan[1]);
    lan.run(milliseconds(500));
    CHECK(lan[0].is(Stage::watching));
    CHECK(spectator.is(Stage::watching));
    play_to_the_end({2, 3, 1, 4});
    CHECK(seated(spectator) == Names{"P1", "P4", "P0", "P2"});
    CHECK(spectator.view().roster.seats.at(2).played == 1);
}

} // namespace broadside::testing
