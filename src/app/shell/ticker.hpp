#pragma once

#include "session/time.hpp"

#include <optional>

namespace broadside::app {

using session::Microseconds;

/// Turns frames that come at any rate into sixty ticks a second.
class Ticker {
public:
    /// How many ticks have fallen due since the last call. Time lost to a long stall is not made up.
    int advance(Microseconds now);

    /// How far the present is from the last tick to the next, from 0 to 1.
    [[nodiscard]] float blend() const;

    /// When the next tick falls due.
    [[nodiscard]] Microseconds next_tick() const;

private:
    std::optional<Microseconds> last_;
    /// In millionths of a tick, so that no rounding builds up.
    std::int64_t progress_ = 0;
};

} // namespace broadside::app
