#pragma once

#include <cstdint>

namespace broadside::wire {

inline constexpr std::uint8_t protocol_version = 1;

/// A running program, known by a random number because one computer can have several addresses.
enum class NodeId : std::uint32_t { none = 0 };

/// The random number of a lobby or of a match.
enum class Channel : std::uint32_t { none = 0 };

/// Opens every datagram. Its layout is the same in every version, so that versions can name each other.
struct Header {
    static constexpr std::uint16_t game_mark = 0x5342; // "BS"

    std::uint16_t mark = game_mark;
    std::uint8_t version = protocol_version;
    NodeId sender{};
    Channel channel{};

    static void layout(auto& io, auto& self) {
        io.field(self.mark, game_mark, game_mark);
        io.field(self.version);
        io.field(self.sender);
        io.require(self.sender != NodeId::none);
        io.field(self.channel);
    }
};

} // namespace broadside::wire
