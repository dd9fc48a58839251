#pragma once

#include "crew/bot/temper.hpp"

namespace broadside::crew {

/// The foe most worth fighting, or none.
ShipId best_target(const Aboard& aboard, const Temper& temper, ShipId current);

/// A place that matters more than the fight: calm water, the lighthouse, a crate or cover, in that order.
std::optional<world::Circle> best_errand(const Aboard& aboard, const Temper& temper, ShipId target, bool withdrawing);

} // namespace broadside::crew
