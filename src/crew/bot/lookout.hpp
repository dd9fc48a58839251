#pragma once

#include "crew/bot/route.hpp"
#include "crew/bot/temper.hpp"

namespace broadside::crew {

/// A turn to make, and then hold; or the first turn of a route to follow.
struct Course {
    Turn turn = 0; ///< May be the long way round.
    Telegraph telegraph = Telegraph::full;
    Route route;
};

struct Advice {
    Course course;
    bool cornered = false; ///< Even that course soon runs aground.
};

/// Tries courses two seconds ahead, and returns the nearest to the wanted one that keeps clear of land, hulls,
/// mines and whatever torpedoes the bot has noticed. `last_turn` is what is left of the course before.
Advice safest_course(const Aboard& aboard, const Temper& temper, Course wanted, Turn last_turn);

} // namespace broadside::crew
