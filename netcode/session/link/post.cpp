#include "session/link/post.hpp"

#include "wire/checksum.hpp"

#include <utility>

namespace broadside::session {

namespace {

constexpr Microseconds longest_frame = milliseconds(250);
constexpr int last_word_copies = 3;

/// Loopback, link-local and the three private ranges: the internet routes none of them.
constexpr std::array<wire::Interface, 5> private_networks{{
    {0x7f000000, 0xff000000},
    {0xa9fe0000, 0xffff0000},
    {0x0a000000, 0xff000000},
    {0xac100000, 0xfff00000},
    {0xc0a80000, 0xffff0000},
}};

bool is_on_any(std::span<const wire::Interface> networks, wire::Host host) {
    return std::any_of(networks.begin(), networks.end(),
                       [&](const wire::Interface& network) { return ((network.host ^ host) & network.mask) == 0; });
}

/// 255.255.255.255 leaves by one adapter at most, so each adapter's own broadcast address is added.
std::vector<wire::Host> everywhere_on(const wire::Network& network) {
    std::vector<wire::Host> hosts{wire::loopback_host};
    if (!network.interfaces.empty()) {
        hosts.push_back(wire::broadcast_host);
    }
    for (const wire::Interface& adapter : network.interfaces) {
        if (adapter.broadcasts) {
            hosts.push_back(adapter.host | ~adapter.mask);
        }
    }
    return hosts;
}

/// Never zero, which on the wire means none.
std::uint32_t keyed_number(std::uint64_t secret, std::uint64_t subject) {
    std::array<std::uint8_t, sizeof subject> bytes{};
    for (std::uint8_t& byte : bytes) {
        byte = static_cast<std::uint8_t>(subject);
        subject >>= 8;
    }
    return std::max(static_cast<std::uint32_t>(wire::checksum(bytes, secret)), std::uint32_t{1});
}

} // namespace

Post::Post(const Options& options)
    : network_(options.network), only_(options.join), answer_anyone_(options.answer_anyone), secret_(options.seed),
      self_(static_cast<NodeId>(draw())) {}

std::uint32_t Post::draw() {
    return keyed_number(~secret_, draws_++);
}

wire::Channel Post::new_channel() {
    return static_cast<wire::Channel>(draw());
}

void Post::set_clock(Microseconds reading) {
    now_ += std::clamp(reading - last_reading_.value_or(reading), Microseconds{0}, longest_frame);
    last_reading_ = reading;
}

bool Post::is_allowed(wire::Host host) const {
    return answer_anyone_ || is_on_any(private_networks, host) || is_on_any(network_.interfaces, host) ||
           (only_ && only_->host == host);
}

Address Post::simplest(Address address) const {
    for (const wire::Interface& adapter : network_.interfaces) {
        if (adapter.host == address.host) {
            address.host = wire::loopback_host;
        }
    }
    return address;
}

bool Post::open(const wire::Packet& packet, Datagram& datagram) const {
    if (!is_allowed(packet.address.host) || !read_datagram(packet, datagram)) {
        return false;
    }
    datagram.source = simplest(datagram.source);
    return datagram.header.sender != self_;
}

Address Post::as_seen_here(Address address, Address teller) const {
    return wire::is_loopback(address.host) ? Address{teller.host, address.port} : simplest(address);
}

std::uint32_t Post::token_for(Address address) const {
    return keyed_number(secret_, std::uint64_t{address.host} << 16 | address.port);
}

bool Post::may_answer(const Datagram& datagram) {
    return answers_[token_for(datagram.source) % answers_.size()].take(now_);
}

bool Post::proves(const Datagram& datagram, std::uint32_t token) {
    const std::uint32_t expected = token_for(datagram.source);
    if (token != expected && may_answer(datagram)) {
        send(datagram.source, datagram.header.channel, wire::Challenge{expected});
    }
    return token == expected;
}

void Post::send(wire::Packet packet) {
    if (packet.address.port != 0 && is_allowed(packet.address.host)) {
        outbox_.push_back(std::move(packet));
    }
}

void Post::send_for_the_last_time(const wire::Packet& packet) {
    for (int copy = 0; copy < last_word_copies; ++copy) {
        send(packet);
    }
}

void Post::send_to_everyone(const wire::DatagramWriter& letter) {
    if (only_ && only_->port != 0) {
        outbox_.push_back(letter.to(*only_));
        return;
    }
    for (const wire::Host host : only_ ? std::vector{only_->host} : everywhere_on(network_)) {
        for (int offset = 0; offset < wire::port_count; ++offset) {
            outbox_.push_back(letter.to({host, static_cast<std::uint16_t>(network_.first_port + offset)}));
        }
    }
}

std::vector<wire::Packet> Post::take_outbox() {
    return std::exchange(outbox_, {});
}

} // namespace broadside::session
