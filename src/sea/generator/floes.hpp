#pragma once

#include "sea/generator/stamp.hpp"

// Features of ice. Each is roughly `size` cells across.

namespace broadside::sea {

Stamp floe(std::int32_t size, Random& random);

/// Floes too close together to sail between, until shells clear a lane.
Stamp ice_pack(std::int32_t size, Random& random);

Stamp ice_ring(std::int32_t size, Random& random);

} // namespace broadside::sea
