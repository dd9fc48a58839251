#include "support/catch.hpp"
#include "wire/datagram.hpp"

#include <rapidcheck.h>

namespace broadside::wire {
namespace {

Packet packet_of(const Bytes& messages) {
    DatagramWriter letter(NodeId{1}, Channel{2});
    letter.add_bytes(messages);
    return letter.to({});
}

bool is_sound(const Bytes& messages) {
    Datagram datagram;
    return read_datagram(packet_of(messages), datagram);
}

template <class... Messages>
std::vector<std::uint8_t> type_bytes(const std::variant<Messages...>& /*set*/) {
    return {Messages::type...};
}

} // namespace

TEST_CASE("The seven core messages have their fixed bytes") {
    const auto [message, bytes] = GENERATE(table<Message, Bytes>({
        {Hello{}, {0x21, 0x3f}},
        {HelloReply{.players = 3}, {0x17, 0x01, 0x03}},
        {Full{}, {0x2a, 0x01}},
        {Start{}, {0x18, 0x01}},
        {Update{ShipId::two, 0x1234, 0x0a80, 0x40}, {0x15, 0x02, 0x34, 0x12, 0x80, 0x0a, 0x40}},
        {Fire{ShipId::one, Munition::torpedo, 0x2000, 0x1180, 0, -127, 75, ShipId::three, 60},
         {0x19, 0x01, 0x01, 0x00, 0x20, 0x80, 0x11, 0x00, 0x81, 0x4b, 0x03, 0x3c}},
        {Goodbye{ShipId::four}, {0x16, 0x04}},
    }));
    CHECK(encode(message) == bytes);
    Datagram datagram;
    REQUIRE(read_datagram(packet_of(bytes), datagram));
    CHECK(encode(datagram.messages.at(0)) == bytes);
}

TEST_CASE("A datagram opens with the game's mark, the version, the sender and the channel") {
    CHECK(DatagramWriter(NodeId{0x04030201}, Channel{0x08070605}).to({}).bytes ==
          Bytes{'B', 'S', 1, 1, 2, 3, 4, 5, 6, 7, 8});
}

TEST_CASE("No two messages share a type") {
    std::vector<std::uint8_t> types = type_bytes(Message{});
    std::sort(types.begin(), types.end());
    CHECK(std::adjacent_find(types.begin(), types.end()) == types.end());
}

TEST_CASE("One bad part spoils a whole datagram") {
    CHECK(is_sound({0x18, 0x01}));
    CHECK_FALSE(is_sound({}));
    CHECK_FALSE(is_sound({0x18, 0x01, 0x18}));
    CHECK_FALSE(is_sound({0x18, 0x01, 0x18, 0x05}));
    CHECK_FALSE(is_sound({0x18, 0x01, 0xff}));
    CHECK_FALSE(is_sound(encode(Cut{})));
    CHECK(is_sound(Bytes(max_datagram_size - 11, Mark::type)));
    CHECK_FALSE(is_sound(Bytes(max_datagram_size - 10, Mark::type)));
}

TEST_CASE("Whatever reads as a message is written back as the same bytes") {
    REQUIRE(rc::check([] {
        Bytes bytes = *rc::gen::container<Bytes>(100, rc::gen::element<std::uint8_t>(0, 1, 1, 1));
        bytes[0] = *rc::gen::elementOf(type_bytes(Message{}));
        Reader in(bytes);
        const auto message = read_message<Message>(in);
        RC_PRE(in.ok());
        bytes.resize(bytes.size() - in.remaining());
        RC_ASSERT(encode(message) == bytes);
    }));
}

TEST_CASE("A long name is cut between characters") {
    const std::string fits(max_name_bytes, 'a');
    CHECK(text_of(to_name("")).empty());
    CHECK(text_of(to_name(fits + "b")) == fits);
    CHECK(text_of(to_name(fits.substr(1) + "\xc3\xa9")) == fits.substr(1));
    CHECK(text_of(to_name(fits.substr(2) + "\xc3\xa9")) == fits.substr(2) + "\xc3\xa9");
}

} // namespace broadside::wire
