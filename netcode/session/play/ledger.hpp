#pragma once

#include "session/play/lineup.hpp"
#include "session/play/stream.hpp"

namespace broadside::session {

/// A JOIN takes effect this long after its tick in the sponsor's stream, so that nobody has confirmed that far.
inline constexpr Tick join_delay = 30;

/// Turns the streams into the log's ticks: who is present, who owns which ship, and what goes in which order.
class Ledger {
public:
    Ledger(const Lineup& lineup, const Streams& streams, PeerSet present)
        : lineup_(&lineup), streams_(&streams), present_(present) {}

    struct Change {
        Tick tick = 0;
        PeerId peer{};
        std::optional<std::uint8_t> joins_as; ///< Nothing for a cut.
    };

    void expect(const Change& change);
    /// Whether every cut and join that we know of is in the log.
    [[nodiscard]] bool settled() const { return changes_.empty(); }

    /// These take any tick that is not yet closed.
    [[nodiscard]] PeerSet present_at(Tick tick) const;
    [[nodiscard]] std::optional<PeerId> owner_at(wire::ShipId ship, Tick tick) const;
    /// The first tick from `from` on for which we lack the word of the ship's owner.
    [[nodiscard]] Tick known_until(wire::ShipId ship, Tick from) const;
    /// Whether we hold the word of all who are present.
    [[nodiscard]] bool is_whole(Tick tick) const;
    /// Appends the cuts and joins, then each stream's messages about its own ships.
    void gather(Tick tick, wire::PlayMessages& out) const;

    /// The tick is in the log. Gives its cuts and joins.
    std::vector<Change> close(Tick tick);

private:
    [[nodiscard]] std::optional<PeerId> owner_among(PeerSet present, wire::ShipId ship) const;

    const Lineup* lineup_;
    const Streams* streams_;
    PeerSet present_;
    std::vector<Change> changes_; ///< By tick, then peer, then the order in which they came.
};

} // namespace broadside::session
