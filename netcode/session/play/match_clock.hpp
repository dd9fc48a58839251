#pragma once

#include "session/peer_set.hpp"
#include "session/time.hpp"

namespace broadside::session {

/// The match's time at one peer. It runs a few percent fast or slow to meet the others', and leaps only after a stall.
class MatchClock {
public:
    MatchClock(Tick ticks, Microseconds now);

    void advance(Microseconds now);

    /// How many ticks' time has come.
    [[nodiscard]] Tick ticks() const;
    /// How far it is to the next, from 0 to 255.
    [[nodiscard]] std::uint8_t fraction() const;

    /// A peer had reached `their_ticks` when it wrote, and saw us `our_lead` ahead.
    void hear(PeerId peer, Tick their_ticks, std::int8_t our_lead);

    /// How far ahead a peer looks from here, in eighths of a tick.
    [[nodiscard]] std::int8_t lead_of(PeerId peer) const;

private:
    /// The delay between two peers makes each look equally late to the other, so half the difference of these is
    /// the true gap.
    struct Gauge {
        std::int64_t their_lead = 0;
        std::int64_t our_lead = 0;
        Microseconds read_at = long_ago;
    };

    [[nodiscard]] std::int64_t gap_to_the_rest() const;

    std::int64_t position_; ///< In millionths of a tick, like the gauges.
    Microseconds now_;
    PerPeer<Gauge> gauges_;
};

} // namespace broadside::session
