#pragma once

#include "session/time.hpp"

#include <algorithm>

namespace broadside::session {

/// Allows `PerSecond` units a second over time, and `Burst` at once.
template <std::int64_t PerSecond, std::int64_t Burst>
class RateLimit {
public:
    /// Takes one unit, if there is one.
    bool take(Microseconds now) {
        const Microseconds paid_until = std::max(paid_until_, now) + cost;
        if (paid_until - now > Burst * cost) {
            return false;
        }
        paid_until_ = paid_until;
        return true;
    }

private:
    static constexpr Microseconds cost = one_second / PerSecond;

    Microseconds paid_until_ = long_ago;
};

} // namespace broadside::session
