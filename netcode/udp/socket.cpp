#include "udp/socket.hpp"

#include "udp/platform.hpp"
#include "udp/sender.hpp"

#include <fmt/core.h>

#include <chrono>
#include <limits>

namespace broadside::udp {

namespace {

/// So that a flood cannot hold up a frame.
constexpr int max_received_at_once = 512;

constexpr std::chrono::seconds adapter_list_life{1};

struct BoundPort {
    std::unique_ptr<std::remove_pointer_t<UDPsocket>, decltype(&SDLNet_UDP_Close)> socket;
    std::uint16_t number;
};

BoundPort bind_first_free(std::uint16_t first) {
    constexpr int highest_first = std::numeric_limits<std::uint16_t>::max() - wire::port_count + 1;
    if (first == 0 || first > highest_first) {
        throw std::runtime_error(fmt::format("the port must be from 1 to {}, not {}", highest_first, first));
    }
    for (int offset = 0; offset < wire::port_count; ++offset) {
        const auto number = static_cast<std::uint16_t>(first + offset);
        if (UDPsocket socket = SDLNet_UDP_Open(number)) {
            return {{socket, SDLNet_UDP_Close}, number};
        }
    }
    throw std::runtime_error(fmt::format("cannot open any UDP port from {} to {}: they are in use, or not allowed",
                                         first, first + wire::port_count - 1));
}

} // namespace

class Socket::State {
public:
    explicit State(SocketOptions options)
        : loopback(options.loopback), network{.first_port = options.first_port},
          port(bind_first_free(options.first_port)), sender(port.socket.get()) {}

    [[nodiscard]] bool allows(wire::Address address) const { return !loopback || wire::is_loopback(address.host); }

    SdlNet library;
    bool loopback;
    wire::Network network;
    std::chrono::steady_clock::time_point network_stale_at;
    BoundPort port;
    Sender sender;
};

Socket::Socket(SocketOptions options) : state_(std::make_unique<State>(options)) {
    refresh_network();
}

Socket::~Socket() = default;

std::vector<wire::Packet> Socket::receive() {
    // An oversize datagram is cut silently, so it is known by filling a buffer one byte above the limit.
    std::array<std::uint8_t, wire::max_datagram_size + 1> buffer{};
    UDPpacket datagram{.data = buffer.data(), .maxlen = static_cast<int>(buffer.size())};
    std::vector<wire::Packet> packets;
    for (int i = 0; i < max_received_at_once && SDLNet_UDP_Recv(state_->port.socket.get(), &datagram) > 0; ++i) {
        const wire::Address source = from_sdl(datagram.address);
        if (datagram.len > 0 && datagram.len < datagram.maxlen && state_->allows(source)) {
            packets.push_back({source, {buffer.begin(), buffer.begin() + datagram.len}});
        }
    }
    return packets;
}

void Socket::send(std::vector<wire::Packet> packets) {
    std::erase_if(packets, [&](const wire::Packet& packet) { return !state_->allows(packet.address); });
    state_->sender.post(std::move(packets));
}

void Socket::refresh_network() {
    if (const auto now = std::chrono::steady_clock::now(); !state_->loopback && now >= state_->network_stale_at) {
        state_->network.interfaces = list_interfaces();
        state_->network_stale_at = now + adapter_list_life;
    }
}

const wire::Network& Socket::network() const {
    return state_->network;
}

std::vector<wire::Address> Socket::addresses() const {
    std::vector<wire::Address> addresses;
    addresses.reserve(state_->network.interfaces.size());
    for (const wire::Interface& adapter : state_->network.interfaces) {
        addresses.push_back({adapter.host, state_->port.number});
    }
    if (addresses.empty()) {
        addresses.push_back({wire::loopback_host, state_->port.number});
    }
    return addresses;
}

} // namespace broadside::udp
