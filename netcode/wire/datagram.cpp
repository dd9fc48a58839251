#include "wire/datagram.hpp"

namespace broadside::wire {

namespace {

/// Most datagrams are a STATUS and three ticks, which this holds without growing.
constexpr std::size_t usual_datagram_size = 96;

void read_other_version(Reader& in, std::vector<Message>& messages) {
    const auto type = in.read<std::uint8_t>();
    if (type == Look::type) {
        messages.emplace_back(Look{});
    } else if (type == Offer::type) {
        messages.emplace_back(Offer{});
    }
}

} // namespace

bool read_datagram(const Packet& packet, Datagram& datagram) {
    Reader in(packet.bytes);
    in.require(packet.bytes.size() <= max_datagram_size);
    in.field(datagram.header);
    datagram.source = packet.address;
    datagram.messages.clear();
    if (datagram.header.version != protocol_version) {
        read_other_version(in, datagram.messages);
    } else {
        while (in.ok() && in.remaining() > 0) {
            const auto type = in.read<std::uint8_t>();
            read_body(in, type, datagram.messages.emplace_back());
        }
    }
    return in.ok() && !datagram.messages.empty();
}

DatagramWriter::DatagramWriter(NodeId sender, Channel channel) {
    bytes_.reserve(usual_datagram_size);
    Writer(bytes_).field(Header{.sender = sender, .channel = channel});
}

} // namespace broadside::wire
