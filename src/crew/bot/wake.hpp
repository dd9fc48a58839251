#pragma once

#include "crew/handling.hpp"

namespace broadside::crew {

/// Where a ship has been lately, to tell when it is getting nowhere.
class Wake {
public:
    /// Takes a fix, and returns the longest that the ship has now stayed within `reach` of an earlier one.
    Tick add(Vec position, Tick tick, Distance reach) {
        unescaped_.erase_if([&](const Fix& fix) { return !within(fix.position, position, reach); });
        unescaped_.push_back({position, tick});
        return tick - unescaped_[0].tick;
    }

    /// The place that it has lingered near.
    [[nodiscard]] Vec anchor() const { return unescaped_[0].position; }

private:
    struct Fix {
        Vec position;
        Tick tick = 0;
    };

    FixedList<Fix, 64> unescaped_;
};

} // namespace broadside::crew
