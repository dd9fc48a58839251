#pragma once

#include "match/timeline.hpp"
#include "view/gfx/image.hpp"

namespace broadside::app {

/// The picture once `tick` ticks have run, as a spectator sees it. With no ship to follow, it finds the action.
view::Image draw_shot(const std::shared_ptr<const match::Timeline>& timeline, wire::Tick tick, wire::ShipId follow);

} // namespace broadside::app
