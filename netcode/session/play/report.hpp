#pragma once

#include "session/peer_set.hpp"
#include "wire/link_messages.hpp"

namespace broadside::session {

using wire::PeerState;

/// How one peer sees another.
struct Standing {
    PeerState state = PeerState::cut;
    std::uint8_t incarnation = 0;
    Tick held = 0; ///< The first tick that it lacks of that stream.

    [[nodiscard]] bool is_member() const { return state < PeerState::frozen; }
};

/// How one peer sees them all: a STATUS with its numbers made whole.
using Report = PerPeer<Standing>;

inline PeerSet members_of(const Report& report) {
    return PeerSet::where([&](PeerId peer) { return report[peer].is_member(); });
}

/// The tick with those low bits that is nearest to `near`.
constexpr Tick unwrap(std::uint16_t low_bits, Tick near) {
    return near + static_cast<std::int16_t>(low_bits - static_cast<std::uint16_t>(near));
}

inline constexpr int state_shift = 6;

inline Report to_report(const wire::Status& status, Tick near) {
    Report report;
    for (const PeerId peer : all_peers) {
        const wire::Status::Slot& slot = status.slots[index_of(peer)];
        report[peer] = {static_cast<PeerState>(slot.standing >> state_shift),
                        static_cast<std::uint8_t>(slot.standing & wire::incarnation_mask), unwrap(slot.held, near)};
    }
    return report;
}

inline wire::Status to_status(const Report& report, PeerId sender) {
    wire::Status status{.peer = sender};
    for (const PeerId peer : all_peers) {
        const Standing& standing = report[peer];
        status.slots[index_of(peer)] = {
            static_cast<std::uint8_t>(static_cast<int>(standing.state) << state_shift | standing.incarnation),
            static_cast<std::uint16_t>(standing.held)};
    }
    return status;
}

} // namespace broadside::session
