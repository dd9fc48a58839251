#pragma once

#include "sea/spec.hpp"
#include "view/gfx/palette.hpp"

namespace broadside::view::scenery {

/// Scenery is painted in the colours of a tropical noon. This turns them into a biome's own.
const Shade& mood_of(sea::Biome biome);

} // namespace broadside::view::scenery
