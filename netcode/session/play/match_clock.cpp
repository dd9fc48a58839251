#include "session/play/match_clock.hpp"

#include <algorithm>

namespace broadside::session {

namespace {

constexpr std::int64_t whole_tick = one_second;
constexpr std::int64_t eighth_tick = whole_tick / 8;
constexpr std::int64_t largest_lead = 127 * eighth_tick;

/// A peer that is this far behind does not slew, but leaps.
constexpr std::int64_t leap_gap = 6 * whole_tick;

/// The pace changes by one percent for each tick of the gap, up to this many.
constexpr std::int64_t max_slew_percent = 3;

constexpr std::int64_t readings_averaged = 8;
constexpr Microseconds gauge_life = milliseconds(500);

} // namespace

MatchClock::MatchClock(Tick ticks, Microseconds now) : position_(ticks * whole_tick), now_(now) {}

void MatchClock::advance(Microseconds now) {
    const std::int64_t steady = (now - now_) * wire::ticks_per_second;
    const std::int64_t gap =
        std::clamp(gap_to_the_rest(), -max_slew_percent * whole_tick, max_slew_percent * whole_tick);
    position_ += steady + steady * gap / (100 * whole_tick);
    now_ = now;
}

std::int64_t MatchClock::gap_to_the_rest() const {
    std::int64_t sum = 0;
    std::int64_t clocks = 1;
    for (const Gauge& gauge : gauges_.items) {
        if (now_ - gauge.read_at < gauge_life) {
            sum += (gauge.their_lead - gauge.our_lead) / 2;
            ++clocks;
        }
    }
    return sum / clocks;
}

Tick MatchClock::ticks() const {
    return static_cast<Tick>(position_ / whole_tick);
}

std::uint8_t MatchClock::fraction() const {
    return static_cast<std::uint8_t>(position_ % whole_tick * 256 / whole_tick);
}

void MatchClock::hear(PeerId peer, Tick their_ticks, std::int8_t our_lead) {
    const std::int64_t lead = their_ticks * whole_tick - position_;
    if (lead > leap_gap) {
        position_ += lead;
        gauges_ = {};
        return;
    }
    Gauge& gauge = gauges_[peer];
    gauge.their_lead += (std::max(lead, -largest_lead) - gauge.their_lead) / readings_averaged;
    gauge.our_lead = our_lead * eighth_tick;
    gauge.read_at = now_;
}

std::int8_t MatchClock::lead_of(PeerId peer) const {
    return static_cast<std::int8_t>(gauges_[peer].their_lead / eighth_tick);
}

} // namespace broadside::session
