#pragma once

#include "sea/generator/arena.hpp"

// Land that is shaped to fit the room that a sea has left. `taken` is the size of the chart, and so is each stamp.

namespace broadside::sea {

/// Land that runs back from the lighthouse for about `reach` cells, or to the chart's edge if it comes near that.
Stamp headland(const Arena& arena, std::int32_t reach, Random& random);

/// A long coast with capes and bays, on the part of the edge of `sea` that has the most room for one.
Stamp mainland(const Box& sea, const Mask& taken, Random& random);

} // namespace broadside::sea
