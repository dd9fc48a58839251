#include "session/link/log_server.hpp"
#include "support/catch.hpp"
#include "support/simulated_lan.hpp"

namespace broadside::testing {
namespace {

constexpr wire::Address neighbour{SimulatedLan::subnet + 99, wire::default_port};
constexpr wire::Address far_away{0xcb007109, wire::default_port}; // 203.0.113.9, reserved for examples.
constexpr auto stranger_id = static_cast<wire::NodeId>(12345);

bool is_status(const wire::Packet& packet) {
    wire::Datagram datagram;
    return read_datagram(packet, datagram) && datagram.find<wire::Status>() != nullptr;
}

/// A simulated game, and what it sends to addresses where none of its programs is.
struct Besieged {
    SimulatedLan lan;
    std::vector<wire::Datagram> answers;
    std::size_t bytes_answered = 0;
    std::vector<wire::Packet> to_first; ///< Each STATUS datagram from the second program to the first.

    Besieged() {
        lan.tap = [this](const Program& from, const wire::Packet& packet) {
            if (packet.address.host == neighbour.host || packet.address.host == far_away.host) {
                read_datagram(packet, answers.emplace_back());
                bytes_answered += packet.bytes.size();
            } else if (from.number == 1 && packet.address == lan[0].address && is_status(packet)) {
                to_first.push_back({from.address, packet.bytes});
            }
            return true;
        };
    }

    template <class... Messages>
    void say(wire::Address from, wire::Channel channel, const Messages&... messages) {
        lan.inject(lan[0], wire::DatagramWriter(stranger_id, channel).add(messages...).to(from));
    }

    void wait() { lan.run(milliseconds(20)); }

    [[nodiscard]] wire::Datagram last_to_first() const {
        wire::Datagram datagram;
        read_datagram(to_first.back(), datagram);
        return datagram;
    }
};

/// The log of a short match, in each frame of which `meddle` has had its way.
wire::Bytes log_despite(const std::function<void(Besieged&)>& meddle) {
    Besieged game;
    game.lan.match_length = wire::seconds(3);
    game.lan.start_match(3);
    game.lan.run(milliseconds(200));
    while (game.lan[0].is(Stage::playing)) {
        meddle(game);
        game.wait();
    }
    return {game.lan[0].game.log().begin(), game.lan[0].game.log().end()};
}

} // namespace

TEST_CASE("Datagrams that are malformed, oversized, stale, forged or from another match change nothing") {
    const wire::Bytes undisturbed = log_despite([](Besieged& /*game*/) {});
    // Each is a spoiled copy of a farewell, which whole would end the sender's part in the match.
    const auto spoiled_farewell = [](const std::function<void(wire::Packet&)>& spoil) {
        return log_despite([&](Besieged& game) {
            const wire::Datagram real = game.last_to_first();
            wire::Status status = *real.find<wire::Status>();
            status.slots[0].standing = status.slots[2].standing = 0x80;
            wire::Packet packet =
                wire::DatagramWriter(real.header.sender, real.header.channel).add(status).to(real.source);
            spoil(packet);
            game.lan.inject(game.lan[0], packet);
        });
    };
    REQUIRE(spoiled_farewell([](wire::Packet& /*packet*/) {}) != undisturbed);
    CHECK(spoiled_farewell([](wire::Packet& packet) { packet.bytes.pop_back(); }) == undisturbed);
    CHECK(spoiled_farewell([](wire::Packet& packet) { packet.bytes.push_back(0xee); }) == undisturbed);
    CHECK(spoiled_farewell([](wire::Packet& packet) { packet.bytes.resize(1201, wire::Mark::type); }) == undisturbed);
    CHECK(spoiled_farewell([](wire::Packet& packet) { packet.address = neighbour; }) == undisturbed);
    for (std::size_t header_byte = 0; header_byte < 11; ++header_byte) {
        CHECK(spoiled_farewell([&](wire::Packet& packet) { packet.bytes[header_byte] ^= 4; }) == undisturbed);
    }
    CHECK(log_despite([](Besieged& game) { game.lan.inject(game.lan[0], game.to_first[game.to_first.size() / 2]); }) ==
          undisturbed);
}

TEST_CASE_METHOD(Besieged, "A peer's messages about someone else's ship never reach the log") {
    lan.start_match(2);
    lan[1].also_says = {wire::Goodbye{wire::ShipId::one}, wire::Goodbye{wire::ShipId::four},
                        wire::Join{wire::PeerId::first, 1}};
    lan.run(milliseconds(1000));
    for (const Program& program : lan.programs) {
        REQUIRE(program.game.ticks() > 50);
        CHECK_FALSE(program.game.world().ships[0].said_goodbye);
        CHECK_FALSE(program.game.world().ships[3].said_goodbye);
        CHECK(program.game.world().joins[0] == 0);
    }
}

TEST_CASE_METHOD(Besieged, "Only hosts on a local network are answered, unless the player says otherwise") {
    const bool anyone = GENERATE(false, true);
    lan.add({.host = true, .answer_anyone = anyone});
    say(neighbour, {}, wire::Look{});
    say(far_away, {}, wire::Look{});
    wait();
    CHECK(answers.size() == (anyone ? 2 : 1));
}

TEST_CASE_METHOD(Besieged, "Another version's look is answered, so that it can name ours") {
    lan.add({.host = true});
    lan.inject(lan[0], {neighbour, {'B', 'S', 9, 1, 0, 0, 0, 0, 0, 0, 0, wire::Look::type, 0xff}});
    wait();
    CHECK(answers.at(0).find<wire::Offer>() != nullptr);
}

TEST_CASE_METHOD(Besieged, "The log is served only to a proven address, and at a bounded rate") {
    lan.start_match(2);
    lan.run(milliseconds(120'000));
    const wire::Channel match = last_to_first().header.channel;
    wire::Fetch fetch{.serial = 1, .check = session::tail_check({}), .wanted = ~std::uint64_t{0}};
    say(neighbour, match, fetch);
    wait();
    REQUIRE(answers.size() == 1);
    CHECK(bytes_answered < wire::encode(fetch).size());
    fetch.token = answers[0].find<wire::Challenge>()->token;

    say({neighbour.host, 9}, match, fetch);
    wait();
    CHECK(answers.back().find<wire::Piece>() == nullptr);

    for (int frame = 0; frame < 100; ++frame) {
        for (int copy = 0; copy < 50; ++copy) {
            say(neighbour, match, fetch);
        }
        wait();
    }
    CHECK(bytes_answered > 1'000'000);
    CHECK(bytes_answered < 10'000'000);
}

TEST_CASE_METHOD(Besieged, "A flood takes no seat, gets few answers, and leaves room for a real guest") {
    lan.add({.host = true});
    say(neighbour, {}, wire::Look{});
    wait();
    const wire::Channel game = answers.at(0).header.channel;
    const Program& guest = lan.add();
    for (int frame = 0; frame < 50; ++frame) {
        for (int copy = 0; copy < 90; ++copy) {
            say(neighbour, {}, wire::Look{});
            say(neighbour, game, wire::Call{}, wire::Person{}, wire::Hello{});
        }
        wait();
    }
    CHECK(answers.size() < 100);
    CHECK(guest.is(Stage::lobby));
    CHECK(lan[0].view().roster.seats.size() == 2);
}

TEST_CASE_METHOD(Besieged, "The list of games and the queue stay bounded under a flood") {
    const bool hosting = GENERATE(false, true);
    lan.add({.host = hosting});
    say(neighbour, {}, wire::Look{});
    wait();
    const wire::Channel game = hosting ? answers.at(0).header.channel : wire::Channel{};
    say(neighbour, game, wire::Call{});
    wait();
    const std::uint32_t token = hosting ? answers.back().find<wire::Challenge>()->token : 0;
    for (std::uint32_t id = 1; id < 1000; ++id) {
        wire::DatagramWriter letter(static_cast<wire::NodeId>(id), hosting ? game : static_cast<wire::Channel>(id));
        hosting ? letter.add(wire::Call{.token = token, .queues = true}, wire::Person{}, wire::Hello{})
                : letter.add(wire::Offer{});
        lan.inject(lan[0], letter.to(neighbour));
    }
    wait();
    const session::View view = lan[0].view();
    CHECK(view.games.size() == (hosting ? 0 : 32));
    CHECK(view.roster.queue.size() == (hosting ? 8 : 0));
}

TEST_CASE_METHOD(Besieged, "A stranger cannot have an absent player's ship") {
    lan.start_match(3);
    SimulatedLan::kill(lan[2]);
    lan.run(milliseconds(3000));
    const Program& same_name = lan.add({.players = {{"P2"}}});
    const Program& same_computer = lan.add({}, lan[2].address.host);
    lan.run(milliseconds(2000));
    CHECK(same_name.is(Stage::full));
    CHECK(same_computer.is(Stage::full));
}

} // namespace broadside::testing
