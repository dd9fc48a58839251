#pragma once

#include "session/peer_set.hpp"
#include "wire/link_messages.hpp"

#include <optional>

namespace broadside::session {

/// The world is hashed whenever the log holds a multiple of this many ticks.
inline constexpr Tick checkpoint_ticks = 6;

/// Compares the peers' world hashes, and finds who differs from the rest.
class HashVote {
public:
    HashVote(PeerId self, Tick ticks) : self_(self), latest_(ticks / checkpoint_ticks) {}

    struct Verdict {
        Tick tick = 0;
        PeerSet right;
        PeerSet wrong;
        bool tied = false; ///< A rival camp is as large, so rank decided it, and may be mistaken.
    };

    /// Our own world, when the log holds `ticks`. `voters` are the peers present in it then.
    std::optional<Verdict> record(Tick ticks, std::uint64_t hash, PeerSet voters);
    std::optional<Verdict> hear(PeerId peer, wire::Hash hash);

    /// Drops what those peers said of checkpoints that we have yet to reach.
    void disregard(PeerSet peers);

    /// Ours, to send.
    [[nodiscard]] const std::optional<wire::Hash>& newest() const { return newest_; }

private:
    struct Ballot {
        std::int32_t checkpoint = -1;
        PerPeer<std::uint32_t> hashes;
        PeerSet cast;
        PeerSet voters;
    };

    /// A run of checkpoints at which hashes have differed.
    struct Dispute {
        std::int32_t first = 0;
        std::int32_t last = 0;
        PeerSet heard;
    };

    Ballot* cast(std::int32_t checkpoint, PeerId peer, std::uint32_t hash);
    std::optional<Verdict> count(const Ballot& ballot);

    PeerId self_;
    std::int32_t latest_;
    std::optional<wire::Hash> newest_;
    std::array<Ballot, 32> ballots_;
    std::optional<Dispute> dispute_;
};

} // namespace broadside::session
