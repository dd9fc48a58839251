#pragma once

#include "app/ui/widget.hpp"

#include <span>

namespace broadside::app {

/// The widget that lies next from the one at `from`, in the direction of the unit step `way`.
/// Up and down go round at the ends.
std::size_t neighbour(std::span<const Widget> widgets, std::size_t from, Point way);

std::optional<std::size_t> widget_at(std::span<const Widget> widgets, Point point);

} // namespace broadside::app
