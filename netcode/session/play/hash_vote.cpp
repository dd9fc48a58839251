#include "session/play/hash_vote.hpp"

#include <algorithm>

namespace broadside::session {

namespace {

/// Hashes are not relayed, so after this many checkpoints in dispute a peer that has sent none is not waited for.
constexpr std::int32_t vote_patience = 10;

} // namespace

std::optional<HashVote::Verdict> HashVote::record(Tick ticks, std::uint64_t hash, PeerSet voters) {
    latest_ = ticks / checkpoint_ticks;
    newest_ = {static_cast<std::uint8_t>(latest_), static_cast<std::uint32_t>(hash)};
    Ballot* ballot = cast(latest_, self_, newest_->hash);
    if (!ballot) {
        return std::nullopt;
    }
    ballot->voters = voters | self_;
    return count(*ballot);
}

std::optional<HashVote::Verdict> HashVote::hear(PeerId peer, wire::Hash hash) {
    const auto ahead = static_cast<std::int8_t>(hash.checkpoint - static_cast<std::uint8_t>(latest_));
    const Ballot* ballot = cast(latest_ + ahead, peer, hash.hash);
    return ballot ? count(*ballot) : std::nullopt;
}

void HashVote::disregard(PeerSet peers) {
    for (Ballot& ballot : ballots_) {
        if (ballot.checkpoint > latest_) {
            ballot.cast = ballot.cast - peers;
        }
    }
}

HashVote::Ballot* HashVote::cast(std::int32_t checkpoint, PeerId peer, std::uint32_t hash) {
    Ballot& ballot = ballots_[static_cast<std::uint32_t>(checkpoint) % ballots_.size()];
    if (checkpoint < ballot.checkpoint) {
        return nullptr;
    }
    if (checkpoint > ballot.checkpoint) {
        ballot = {.checkpoint = checkpoint};
    }
    if (dispute_ && checkpoint >= dispute_->first) {
        dispute_->heard = dispute_->heard | peer;
    }
    ballot.hashes[peer] = hash;
    ballot.cast = ballot.cast | peer;
    return &ballot;
}

std::optional<HashVote::Verdict> HashVote::count(const Ballot& ballot) {
    const PeerSet heard = ballot.cast & ballot.voters;
    const auto camp_of = [&](PeerId peer) {
        return heard & PeerSet::where([&](PeerId other) { return ballot.hashes[other] == ballot.hashes[peer]; });
    };
    if (camp_of(self_) == heard) {
        return std::nullopt;
    }
    if (!dispute_ || ballot.checkpoint - dispute_->last > vote_patience) {
        dispute_ = {.first = ballot.checkpoint};
    }
    dispute_->last = std::max(dispute_->last, ballot.checkpoint);
    dispute_->heard = dispute_->heard | heard;
    const PeerSet awaited =
        (dispute_->last - dispute_->first < vote_patience ? ballot.voters : dispute_->heard & ballot.voters) - heard;

    for (const PeerId peer : heard) {
        const PeerSet camp = camp_of(peer);
        const PeerSet rivals = heard - camp;
        if (rivals.all([&](PeerId rival) { return camp.outranks(camp_of(rival) | awaited); })) {
            // A hash that is still awaited makes no tie: it is counted when it comes.
            const bool largest = rivals.all([&](PeerId rival) { return camp.size() > camp_of(rival).size(); });
            return Verdict{ballot.checkpoint * checkpoint_ticks, camp, rivals, !largest};
        }
    }
    return std::nullopt;
}

} // namespace broadside::session
