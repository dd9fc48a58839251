#pragma once

#include "wire/link_messages.hpp"
#include "wire/lobby_messages.hpp"
#include "wire/play_messages.hpp"

namespace broadside::wire {

/// All that may travel, the commonest first. CUT does not: each peer writes that into its own log.
using Message =
    std::variant<Mark, Update, Status, Hash, Chunk, Run, Fire, Goodbye, Lock, Use, Join, Fetch, Piece, Return, Welcome,
                 Hello, HelloReply, Full, Start, Look, Offer, Challenge, Call, Person, RosterHead, RosterSeat, Dismiss>;

struct Datagram {
    Address source;
    Header header;
    /// Of another version's datagram, only a blank LOOK or OFFER.
    std::vector<Message> messages;

    /// The first message of that type, if there is one.
    template <class Wanted>
    [[nodiscard]] const Wanted* find() const {
        for (const Message& message : messages) {
            if (const auto* wanted = std::get_if<Wanted>(&message)) {
                return wanted;
            }
        }
        return nullptr;
    }
};

/// False unless all of the packet is sound. `datagram` is the caller's so that its room can be reused.
bool read_datagram(const Packet& packet, Datagram& datagram);

class DatagramWriter {
public:
    DatagramWriter(NodeId sender, Channel channel);

    template <class... Messages>
    DatagramWriter& add(const Messages&... messages) {
        Writer out(bytes_);
        (write_message(out, messages), ...);
        return *this;
    }

    /// Messages that are already encoded.
    void add_bytes(ByteView messages) { Writer(bytes_).bytes(messages); }

    [[nodiscard]] std::size_t room() const { return max_datagram_size - bytes_.size(); }
    [[nodiscard]] Packet to(Address address) const& { return {address, bytes_}; }
    [[nodiscard]] Packet to(Address address) && { return {address, std::move(bytes_)}; }

private:
    Bytes bytes_;
};

} // namespace broadside::wire
