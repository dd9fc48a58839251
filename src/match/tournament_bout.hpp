#pragma once

#include "world/world.hpp"

#include <vector>

namespace broadside::match {

/// What is measured in one match between bots.
struct Bout {
    world::World last; ///< Not finished only if the match outlasted every rule that should have ended it.
    /// From the start of each round's countdown to its first shot, or to its end if there was none.
    std::vector<wire::Tick> first_shots;
    std::vector<wire::Tick> rounds; ///< The length of each round's battle.
    /// How often a bot stayed within its hull's length of one place for five seconds. Bots are always under power.
    std::int32_t stalls = 0;
    wire::Tick longest_linger = 0;
};

/// Bots steer their seats. A seat with no bot gets a test captain, who only circles and holds the triggers.
Bout play_bout(const world::Setup& setup);

} // namespace broadside::match
