#include "session/play/membership.hpp"

#include <algorithm>
#include <utility>

namespace broadside::session {

namespace {

constexpr Microseconds quiet_after = milliseconds(1500);

} // namespace

Membership::Membership(PeerId self, const Report& start, const Streams& streams, Microseconds now)
    : self_(self), streams_(&streams) {
    for (const PeerId peer : all_peers) {
        peers_[peer] = {start[peer].state, start[peer].incarnation, now, now, start};
    }
}

Standing Membership::standing(PeerId peer) const {
    return {peers_[peer].state, peers_[peer].incarnation, (*streams_)[peer].end()};
}

Report Membership::report() const {
    Report report;
    for (const PeerId peer : all_peers) {
        report[peer] = standing(peer);
    }
    return report;
}

PeerSet Membership::members() const {
    return PeerSet::where([&](PeerId peer) { return peers_[peer].state < PeerState::frozen; });
}

PeerSet Membership::in_state(PeerState state) const {
    return PeerSet::where([&](PeerId peer) { return peers_[peer].state == state; });
}

bool Membership::hears(PeerId peer, Microseconds now) const {
    return peers_[peer].state < PeerState::frozen && now - peers_[peer].heard_at < silent_after;
}

const Standing* Membership::opinion(PeerId holder, PeerId subject) const {
    const Standing& standing = peers_[holder].report[subject];
    return standing.incarnation == peers_[subject].incarnation ? &standing : nullptr;
}

std::optional<Tick> Membership::acknowledged(PeerId holder, PeerId stream) const {
    const Standing* standing = opinion(holder, stream);
    return standing ? std::optional(standing->held) : std::nullopt;
}

bool Membership::accepts(PeerId sender, const Report& report) {
    const auto is_current = [&](PeerId peer) { return report[peer].incarnation == peers_[peer].incarnation; };
    if (!members().has(sender) || !report[sender].is_member() || !is_current(sender) || !is_current(self_)) {
        return false;
    }
    if (members_of(report) == PeerSet::of(sender)) {
        freeze(PeerSet::of(sender));
    }
    if (!report[self_].is_member()) {
        peers_[sender].heard_at = long_ago;
    }
    return report[self_].is_member();
}

void Membership::hear(PeerId sender, const Report& report, Microseconds now) {
    Peer& from = peers_[sender];
    from.heard_at = now;
    arriving_ = arriving_ - sender;
    if (report[sender].held < from.report[sender].held) {
        return; // Overtaken on the way.
    }
    from.report = report;
    for (const PeerId peer : all_peers) {
        const Standing* standing = opinion(sender, peer);
        if (!standing || standing->is_member()) {
            continue;
        }
        freeze(PeerSet::of(peer));
        if (standing->state == PeerState::cut && standing->held == (*streams_)[peer].end()) {
            cut(peer);
        }
    }
}

void Membership::advance(PeerId peer, Microseconds now) {
    peers_[peer].advanced_at = now;
    arriving_ = arriving_ - peer;
    if (peers_[peer].state == PeerState::quiet) {
        peers_[peer].state = PeerState::live;
    }
}

void Membership::freeze(PeerSet peers) {
    for (const PeerId peer : peers - self_) {
        peers_[peer].state = std::max(peers_[peer].state, PeerState::frozen);
    }
}

void Membership::cut(PeerId peer) {
    if (peers_[peer].state == PeerState::frozen) {
        peers_[peer].state = PeerState::cut;
        newly_cut_ = newly_cut_ | peer;
    }
}

void Membership::admit(wire::Join join, Microseconds now) {
    peers_[join.peer] = {.state = PeerState::live, .incarnation = join.incarnation, .advanced_at = now};
    // Until it reports, it agrees to nothing.
    peers_[join.peer].report.items.fill({.state = PeerState::live});
    arriving_ = arriving_ | join.peer;
}

void Membership::review(Microseconds now) {
    for (const PeerId peer : in_state(PeerState::live) - self_) {
        if (now - peers_[peer].advanced_at >= quiet_after) {
            peers_[peer].state = PeerState::quiet;
        }
    }
    freeze_if_agreed(now);
    cut_if_agreed();
}

void Membership::freeze_if_agreed(Microseconds now) {
    const PeerSet quiet = in_state(PeerState::quiet);
    const auto agrees = [&](PeerId member) {
        return hears(member, now) && quiet.all([&](PeerId peer) {
            const Standing* standing = opinion(member, peer);
            return standing && standing->state != PeerState::live;
        });
    };
    if (!quiet.empty() && (in_state(PeerState::live) - self_).all(agrees)) {
        freeze(quiet);
    }
}

void Membership::cut_if_agreed() {
    const PeerSet frozen = in_state(PeerState::frozen);
    const auto agrees_on = [&](PeerId member, PeerId peer) {
        const Standing* standing = opinion(member, peer);
        return standing && standing->is_member() == members().has(peer) &&
               (!frozen.has(peer) || standing->held == (*streams_)[peer].end());
    };
    const auto agrees = [&](PeerId member) {
        return std::all_of(all_peers.begin(), all_peers.end(), [&](PeerId peer) { return agrees_on(member, peer); });
    };
    if (!frozen.empty() && (members() - self_).all(agrees)) {
        for (const PeerId peer : frozen) {
            cut(peer);
        }
    }
}

PeerSet Membership::take_cut() {
    return std::exchange(newly_cut_, {});
}

} // namespace broadside::session
