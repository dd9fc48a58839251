#pragma once

#include "crew/handling.hpp"

namespace broadside::crew {

/// Where a ship has been lately, to tell when it is getting nowhere.
class Wake {
public:
    struct Fix {
        Vec position;
        Tick tick = 0;
    };

    /// Returns the oldest fix from which the ship has never since been further than `reach`.
    Fix add(Fix fix, Distance reach) {
        unescaped_.erase_if([&](const Fix& old) { return !within(old.position, fix.position, reach); });
        unescaped_.push_back(fix);
        return unescaped_[0];
    }

    void clear() { unescaped_.clear(); }

private:
    FixedList<Fix, 64> unescaped_;
};

} // namespace broadside::crew
