#pragma once

#include "crew/handling.hpp"

namespace broadside::crew {

/// Where a ship has been lately, to tell when it is getting nowhere.
class Wake {
public:
    static constexpr Tick fix_period = 10;

    struct Fix {
        Vec position;
        Tick tick = 0;
    };

    /// Takes a fix, and returns the longest that the ship has now stayed within `reach` of an earlier one.
    Tick add(Vec position, Tick tick, Distance reach) {
        unescaped_.erase_if([&](const Fix& fix) { return !within(fix.position, position, reach); });
        unescaped_.push_back({position, tick});
        return tick - unescaped_[0].tick;
    }

    /// Those that the ship has stayed near ever since, oldest first.
    [[nodiscard]] std::span<const Fix> fixes() const { return {unescaped_.begin(), unescaped_.end()}; }

private:
    FixedList<Fix, 64> unescaped_;
};

/// A bot is content only once it is this far from where it was: its own length, and what it covers between fixes.
inline Distance lingering_reach(const world::Hull& hull) {
    return hull.length + pixels(5);
}

/// A little over the time that the ship needs to leave a place in a straight line, so a battered one is allowed longer.
inline Tick linger_allowed(const Aboard& aboard) {
    constexpr Tick least = 80;
    constexpr Tick slack = 20;
    return std::max(lingering_reach(aboard.hull) / std::max(aboard.speed_at(Telegraph::full), 1) + slack, least);
}

} // namespace broadside::crew
