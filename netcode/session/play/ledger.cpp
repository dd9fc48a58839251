#include "session/play/ledger.hpp"

namespace broadside::session {

namespace {

wire::ShipId ship_in(const wire::PlayMessage& message) {
    return std::visit(wire::Overloaded{[](const wire::Cut&) { return wire::ShipId::none; },
                                       [](const wire::Join&) { return wire::ShipId::none; },
                                       [](const auto& about_a_ship) { return about_a_ship.ship; }},
                      message);
}

} // namespace

void Ledger::expect(const Change& change) {
    const auto earlier = [](const Change& a, const Change& b) {
        return std::pair(a.tick, a.peer) < std::pair(b.tick, b.peer);
    };
    changes_.insert(std::upper_bound(changes_.begin(), changes_.end(), change, earlier), change);
}

PeerSet Ledger::present_at(Tick tick) const {
    PeerSet present = present_;
    for (const Change& change : changes_) {
        if (change.tick <= tick) {
            present = change.joins_as ? present | change.peer : present - change.peer;
        }
    }
    return present;
}

std::optional<PeerId> Ledger::owner_among(PeerSet present, wire::ShipId ship) const {
    if (present.empty() || ship == wire::ShipId::none || index_of(ship) >= lineup_->ship_count()) {
        return std::nullopt;
    }
    const PeerId home = lineup_->home_of(ship);
    return present.has(home) ? home : present.lowest();
}

std::optional<PeerId> Ledger::owner_at(wire::ShipId ship, Tick tick) const {
    return owner_among(present_at(tick), ship);
}

Tick Ledger::known_until(wire::ShipId ship, Tick from) const {
    for (Tick tick = from;; ++tick) {
        const std::optional<PeerId> owner = owner_at(ship, tick);
        if (!owner || (*streams_)[*owner].end() <= tick) {
            return tick;
        }
    }
}

bool Ledger::is_whole(Tick tick) const {
    return present_at(tick).all([&](PeerId peer) { return (*streams_)[peer].end() > tick; });
}

void Ledger::gather(Tick tick, wire::PlayMessages& out) const {
    for (const Change& change : changes_) {
        if (change.tick == tick) {
            out.push_back(change.joins_as ? wire::PlayMessage(wire::Join{change.peer, *change.joins_as})
                                          : wire::PlayMessage(wire::Cut{change.peer}));
        }
    }
    const PeerSet present = present_at(tick);
    for (const PeerId peer : present) {
        for (const wire::PlayMessage& message : (*streams_)[peer].at(tick)) {
            if (owner_among(present, ship_in(message)) == peer) {
                out.push_back(message);
            }
        }
    }
}

std::vector<Ledger::Change> Ledger::close(Tick tick) {
    present_ = present_at(tick);
    const auto later =
        std::find_if(changes_.begin(), changes_.end(), [&](const Change& change) { return change.tick > tick; });
    std::vector<Change> closed(changes_.begin(), later);
    changes_.erase(changes_.begin(), later);
    return closed;
}

} // namespace broadside::session
