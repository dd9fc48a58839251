#pragma once

#include "wire/bytes.hpp"

#include <string>

namespace broadside::wire {

/// An IPv4 address as a number: 127.0.0.1 is 0x7f000001.
using Host = std::uint32_t;

inline constexpr Host loopback_host = 0x7f000001;
inline constexpr Host broadcast_host = 0xffffffff;

/// Two programs cannot share a port, so each takes the first free one of a range, and games are sought on them all.
inline constexpr std::uint16_t default_port = 47470;
inline constexpr std::uint16_t port_count = 8;

constexpr bool is_loopback(Host host) {
    return host >> 24 == loopback_host >> 24;
}

struct Address {
    Host host = 0;
    std::uint16_t port = 0;

    static void layout(auto& io, auto& self) {
        io.field(self.host);
        io.field(self.port);
    }
    friend bool operator==(const Address&, const Address&) = default;
};

/// As "192.168.1.20:47470".
std::string to_string(Address address);

/// One of this computer's network adapters.
struct Interface {
    Host host = 0;
    Host mask = 0;
    bool broadcasts = true; ///< False for a point-to-point link, such as most VPNs.
};

/// What a socket knows of its surroundings.
struct Network {
    std::vector<Interface> interfaces; ///< Without the loopback; empty keeps discovery on this computer.
    std::uint16_t first_port = default_port;
};

/// A datagram with its source, when received, or its destination, when sent.
struct Packet {
    Address address;
    Bytes bytes;
};

inline constexpr std::size_t max_datagram_size = 1200;

} // namespace broadside::wire
