#pragma once

#include "match/timeline.hpp"

// What is worth telling of a match that has ended.

namespace broadside::app {

struct Award {
    std::string_view title;
    wire::ShipId ship{};
    std::string reason;
};

/// Up to four, spread over as many captains as have earned one.
std::vector<Award> awards_for(const world::Setup& setup, const world::World& world);

/// The most spectacular sinking, if there was any.
std::optional<world::Event> best_sinking(const match::Timeline& timeline);

/// The ships from first to last.
std::vector<wire::ShipId> standings(const world::Setup& setup, const world::World& world);

/// Hits in a hundred shots.
std::int32_t accuracy_of(const world::Record& record);

} // namespace broadside::app
