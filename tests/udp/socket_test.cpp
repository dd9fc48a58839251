#include "support/catch.hpp"
#include "udp/socket.hpp"

#include <deque>
#include <thread>

// Every datagram here goes from one of these sockets to another, over the loopback.

namespace broadside::udp {
namespace {

using testing::mentions;

constexpr SocketOptions test_range{.first_port = 29'310, .loopback = true};

std::vector<wire::Packet> wait_for(Socket& socket, std::size_t count) {
    std::vector<wire::Packet> packets;
    for (int tries = 0; tries < 2000 && packets.size() < count; ++tries) {
        for (wire::Packet& packet : socket.receive()) {
            packets.push_back(std::move(packet));
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    return packets;
}

} // namespace

TEST_CASE("Two sockets on one computer take different ports and hear each other") {
    Socket first(test_range);
    Socket second(test_range);
    CHECK(second.receive().empty());
    first.send({{second.addresses().at(0), {1, 2, 3}}});
    const std::vector<wire::Packet> packets = wait_for(second, 1);
    REQUIRE(packets.size() == 1);
    CHECK(packets[0].bytes == wire::Bytes{1, 2, 3});
    CHECK(packets[0].address == first.addresses().at(0));
}

TEST_CASE("An oversize datagram is dropped, not cut") {
    Socket socket(test_range);
    const wire::Address self = socket.addresses().at(0);
    socket.send({{self, wire::Bytes(1201)}, {self, wire::Bytes(1400)}, {self, wire::Bytes(1200, 7)}});
    CHECK(wait_for(socket, 1).at(0).bytes == wire::Bytes(1200, 7));
}

TEST_CASE("What is sent just before a socket closes still leaves") {
    Socket listener(test_range);
    Socket(test_range).send({{listener.addresses().at(0), {9}}});
    CHECK(wait_for(listener, 1).size() == 1);
}

TEST_CASE("A loopback socket names no adapter, so nothing is broadcast") {
    const Socket socket(test_range);
    CHECK(socket.network().interfaces.empty());
    CHECK(socket.addresses().at(0).host == wire::loopback_host);
}

TEST_CASE("A range with no free port, or past the last port, is refused by number") {
    std::deque<Socket> sockets;
    const auto fill_range = [&] {
        for (int i = 0; i <= wire::port_count; ++i) {
            sockets.emplace_back(test_range);
        }
    };
    CHECK_THROWS_WITH(fill_range(), mentions("29310 to 29317"));
    CHECK_THROWS_WITH(Socket({.first_port = 65'535, .loopback = true}), mentions("65528"));
}

TEST_CASE("Addresses are read as people type them") {
    CHECK(resolve("192.168.1.20", false) == wire::Address{0xc0a80114, 0});
    CHECK(resolve(" 192.168.001.010:5000\r\n", false) == wire::Address{0xc0a8010a, 5000});
    CHECK(resolve("localhost:1", true) == wire::Address{wire::loopback_host, 1});
    CHECK(to_string(resolve("127.0.0.2:47470", true)) == "127.0.0.2:47470");
}

TEST_CASE("A bad address is refused with the cause") {
    for (const char* text : {"", "192.168.1", "192.168.1.256", "1.2.3.4.5", "1..2.3"}) {
        CHECK_THROWS_WITH(resolve(text, true), mentions("not an address"));
    }
    for (const char* text : {"127.0.0.1:", "127.0.0.1:0", "127.0.0.1:65536", "127.0.0.1:x"}) {
        CHECK_THROWS_WITH(resolve(text, true), mentions("not a port"));
    }
    CHECK_THROWS_WITH(resolve("::1", true), mentions("IPv6"));
    CHECK_THROWS_WITH(resolve("192.168.1.20", true), mentions("--loopback"));
    CHECK_THROWS_WITH(resolve("galley", true), mentions("--loopback"));
}

} // namespace broadside::udp
