#pragma once

#include "wire/address.hpp"

#include <memory>

namespace broadside::udp {

struct SocketOptions {
    std::uint16_t first_port = wire::default_port;
    bool loopback = false; ///< Send to, and accept from, nothing but 127.x.
};

/// A UDP socket whose calls never wait.
class Socket {
public:
    /// Takes the first free port of the range. Throws std::runtime_error if there is none.
    explicit Socket(SocketOptions options);
    /// Gives datagrams that are still queued a moment to leave.
    ~Socket();

    /// What has arrived since the last call.
    std::vector<wire::Packet> receive();

    /// A datagram that cannot be sent is lost, like any other.
    void send(std::vector<wire::Packet> packets);

    /// Lists the adapters again if a second has passed. Some systems take milliseconds over it, so not in a match.
    void refresh_network();
    /// For the session.
    [[nodiscard]] const wire::Network& network() const;

    /// Where others can reach this socket, for showing to the player. Never empty.
    [[nodiscard]] std::vector<wire::Address> addresses() const;

private:
    class State;
    std::unique_ptr<State> state_;
};

/// Reads "HOST" or "HOST:PORT"; with no port, the result's is 0. A name is looked up, which can take seconds,
/// except with `loopback`, which allows only 127.x and "localhost". Throws std::runtime_error naming the cause.
/// Any thread may call it.
wire::Address resolve(const std::string& text, bool loopback);

} // namespace broadside::udp
