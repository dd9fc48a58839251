#pragma once

#include "wire/address.hpp"
#include "wire/header.hpp"
#include "wire/ids.hpp"
#include "wire/name.hpp"

// The messages that carry a match's streams and its log between computers.

namespace broadside::wire {

/// Each is worse than the one before, and only `quiet` is ever withdrawn.
enum class PeerState : std::uint8_t { live, quiet, frozen, cut };

/// Incarnations share a byte with a state, and so count round in six bits.
inline constexpr std::uint8_t incarnation_mask = 0x3f;

/// Opens each datagram between the peers of a match.
struct Status {
    static constexpr std::uint8_t type = 32;
    static constexpr std::string_view name = "STATUS";

    struct Slot {
        std::uint8_t standing = 0; ///< The state in the top two bits, and the incarnation below.
        std::uint16_t held = 0;    ///< The low bits of the first tick that the sender lacks of this stream.

        static void layout(auto& io, auto& self) {
            io.field(self.standing);
            io.field(self.held);
        }
    };

    PeerId peer{};
    std::int8_t lead = 0; ///< How far ahead the receiver's clock looks to the sender, in eighths of a tick.
    std::array<Slot, max_peers> slots{};

    static void layout(auto& io, auto& self) {
        io.field(self.peer, PeerId::first, PeerId::last);
        io.field(self.lead);
        io.field(self.slots);
    }
};

/// Closes one tick of a stream.
struct Mark {
    static constexpr std::uint8_t type = 30;
    static constexpr std::string_view name = "MARK";

    static void layout(auto& /*io*/, auto& /*self*/) {}
};

/// Says whose ticks follow. Those before any RUN are the sender's newest.
struct Run {
    static constexpr std::uint8_t type = 31;
    static constexpr std::string_view name = "RUN";

    PeerId peer{};
    std::uint16_t first = 0;

    static void layout(auto& io, auto& self) {
        io.field(self.peer, PeerId::first, PeerId::last);
        io.field(self.first);
    }
};

/// The low bits of the sender's world hash, at its latest checkpoint.
struct Hash {
    static constexpr std::uint8_t type = 34;
    static constexpr std::string_view name = "HASH";

    std::uint8_t checkpoint = 0;
    std::uint32_t hash = 0;

    static void layout(auto& io, auto& self) {
        io.field(self.checkpoint);
        io.field(self.hash);
    }
};

/// Asks for pieces of the log.
struct Fetch {
    static constexpr std::uint8_t type = 64;
    static constexpr std::string_view name = "FETCH";

    std::uint32_t token = 0;
    std::uint32_t serial = 0;
    std::uint32_t offset = 0; ///< How many bytes the asker holds.
    std::uint64_t check = 0;  ///< Of the last of them.
    std::uint64_t wanted = 0; ///< Bit n asks for the nth piece from `offset`.

    static void layout(auto& io, auto& self) {
        io.field(self.token);
        io.field(self.serial);
        io.field(self.offset);
        io.field(self.check);
        io.field(self.wanted);
    }
};

/// Describes the sender's log. The CHUNKs that follow, if any, are its bytes from `offset`.
struct Piece {
    static constexpr std::uint8_t type = 65;
    static constexpr std::string_view name = "PIECE";

    std::uint32_t serial = 0; ///< The FETCH's, or 0 in answer to a STATUS.
    std::uint32_t offset = 0;
    std::uint32_t size = 0;
    std::uint8_t edition = 0; ///< Changes when the sender replaces its log.
    std::uint8_t side = 0;    ///< A bit for each peer that plays on this log.
    bool ended = false;
    bool forked = false; ///< What the asker holds is not how this log begins.
    bool last = false;   ///< Of this answer.

    static void layout(auto& io, auto& self) {
        io.field(self.serial);
        io.field(self.offset);
        io.field(self.size);
        io.field(self.edition);
        io.field(self.side, 0, (1 << max_peers) - 1);
        io.field(self.ended);
        io.field(self.forked);
        io.field(self.last);
    }
};

struct Chunk {
    static constexpr std::uint8_t type = 66;
    static constexpr std::string_view name = "CHUNK";
    static constexpr std::uint8_t capacity = 64;

    std::uint8_t count = 0;
    std::array<std::uint8_t, capacity> bytes{};

    static void layout(auto& io, auto& self) {
        io.field(self.count, 1, capacity);
        io.field(self.bytes);
    }
};

/// Follows a FETCH, from someone who wants a place in the match back.
struct Return {
    static constexpr std::uint8_t type = 35;
    static constexpr std::string_view name = "RETURN";

    PeerId peer{};
    std::uint8_t incarnation = 0; ///< The last that the asker had.
    Name player{};

    static void layout(auto& io, auto& self) {
        io.field(self.peer, PeerId::first, PeerId::last);
        io.field(self.incarnation, 0, incarnation_mask);
        io.field(self.player);
    }
};

/// The sponsor lets a returning peer go live, on exactly this log.
struct Welcome {
    static constexpr std::uint8_t type = 36;
    static constexpr std::string_view name = "WELCOME";
    static constexpr Tick latest = 1 << 30;

    struct Slot {
        bool member = false;
        std::uint8_t incarnation = 0;
        Tick held = 0; ///< Where a cut stream ended, and where the returning peer's begins.
        NodeId node{};
        Address address;

        static void layout(auto& io, auto& self) {
            io.field(self.member);
            io.field(self.incarnation, 0, incarnation_mask);
            io.field(self.held, 0, latest);
            io.field(self.node);
            io.field(self.address);
        }
    };

    std::uint32_t size = 0;
    std::uint64_t check = 0;
    Tick clock = 0;
    std::array<Slot, max_peers> slots{};

    static void layout(auto& io, auto& self) {
        io.field(self.size);
        io.field(self.check);
        io.field(self.clock, 0, latest);
        io.field(self.slots);
    }
};

} // namespace broadside::wire
