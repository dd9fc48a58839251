#pragma once

#include "match/lan_game.hpp"
#include "udp/socket.hpp"

// What passes between a LAN game and its socket, with a window or without.

namespace broadside::app {

/// An open port, real or simulated. No call waits.
class Link {
public:
    virtual ~Link() = default;

    virtual std::vector<wire::Packet> receive() = 0;
    virtual void send(std::vector<wire::Packet> packets) = 0;
    /// This computer's adapters as they are now. It can take milliseconds.
    virtual wire::Network surroundings() = 0;
    /// Where others can reach it. Never empty.
    [[nodiscard]] virtual std::vector<wire::Address> addresses() const = 0;
};

class UdpLink final : public Link {
public:
    explicit UdpLink(udp::SocketOptions options) : socket_(options) {}

    std::vector<wire::Packet> receive() override { return socket_.receive(); }
    void send(std::vector<wire::Packet> packets) override { socket_.send(std::move(packets)); }
    wire::Network surroundings() override;
    [[nodiscard]] std::vector<wire::Address> addresses() const override { return socket_.addresses(); }

private:
    udp::Socket socket_;
};

/// Gives the game the time, what has arrived, and any change in this computer's adapters.
void receive_into(match::LanGame& game, Link& link, session::Microseconds now);

/// Says goodbye, unless the game is closed already.
void leave_game(match::LanGame& game, Link& link);

} // namespace broadside::app
