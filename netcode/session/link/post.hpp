#pragma once

#include "session/link/rate_limit.hpp"
#include "session/options.hpp"
#include "wire/datagram.hpp"

namespace broadside::session {

using MatchId = wire::Channel;
using wire::Address;
using wire::Datagram;

/// Another program, and where it is.
struct Contact {
    NodeId node{};
    Address address;
};

inline Contact sender_of(const Datagram& datagram) {
    return {datagram.header.sender, datagram.source};
}

/// All datagrams pass through here, in and out. It keeps strangers away, and stops a forged source address from
/// turning us on somebody else.
class Post {
public:
    explicit Post(const Options& options);

    [[nodiscard]] NodeId self() const { return self_; }
    wire::Channel new_channel();
    void set_network(const wire::Network& network) { network_ = network; }

    /// Our time, which stands nearly still while the program sleeps, so that nobody is timed out for our absence.
    [[nodiscard]] Microseconds now() const { return now_; }
    void set_clock(Microseconds reading);
    [[nodiscard]] Microseconds since(Microseconds then) const { return now_ - then; }

    /// False for a stranger's packet, an unsound one, or our own broadcast.
    bool open(const wire::Packet& packet, Datagram& datagram) const;

    /// An address that `teller` gave, as it is from here: its "this computer" is not ours.
    [[nodiscard]] Address as_seen_here(Address address, Address teller) const;

    /// Whether the sender may have one more small answer just now.
    bool may_answer(const Datagram& datagram);

    /// Whether the token shows that the sender receives at its address. If not, it is challenged.
    bool proves(const Datagram& datagram, std::uint32_t token);

    [[nodiscard]] wire::DatagramWriter letter(wire::Channel channel) const { return {self_, channel}; }
    void send(wire::Packet packet);

    template <class... Messages>
    void send(Address to, wire::Channel channel, const Messages&... messages) {
        send(letter(channel).add(messages...).to(to));
    }

    /// Several copies, since there will be no chance to repeat it.
    void send_for_the_last_time(const wire::Packet& packet);

    /// To each port on each local network, or only to the address that the player gave.
    void send_to_everyone(const wire::DatagramWriter& letter);

    std::vector<wire::Packet> take_outbox();

private:
    [[nodiscard]] bool is_allowed(wire::Host host) const;
    [[nodiscard]] Address simplest(Address address) const;
    [[nodiscard]] std::uint32_t token_for(Address address) const;
    std::uint32_t draw();

    wire::Network network_;
    std::optional<Address> only_;
    bool answer_anyone_;
    std::uint64_t secret_;
    std::uint64_t draws_ = 0;
    NodeId self_;
    Microseconds now_ = one_second;
    std::optional<Microseconds> last_reading_;
    /// Sources share these by their tokens, so one noisy host silences few others and memory is fixed.
    std::array<RateLimit<50, 25>, 64> answers_;
    std::vector<wire::Packet> outbox_;
};

} // namespace broadside::session
