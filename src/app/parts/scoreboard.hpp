#pragma once

#include "app/parts/highlights.hpp"
#include "app/ui/drawing.hpp"

namespace broadside::app {

/// The standings of a match that has ended. The rows of the ships in `ours` say so.
void draw_standings(const Canvas& canvas, const match::Timeline& timeline, std::span<const wire::ShipId> ours);

/// A row of cards, below the standings.
void draw_awards(const Canvas& canvas, const world::Setup& setup, std::span<const Award> awards);

} // namespace broadside::app
