#pragma once

#include "sea/generator/stamp.hpp"

// Features that people built. Each is roughly `size` cells across.

namespace broadside::sea {

/// A small fort, half on an island and half in the water.
Stamp island_fort(std::int32_t size, Random& random);

/// A wall between towers, with arches along it: cover, a gun port for torpedoes and, once shelled, a short cut.
Stamp breakwater(std::int32_t size, Random& random);

/// What is left of one flooded building.
Stamp sunken_hall(std::int32_t size, Random& random);

} // namespace broadside::sea
