#pragma once

#include "core/random.hpp"
#include "view/gfx/spot.hpp"
#include "view/scenery/field.hpp"

// Nothing in the scenery is random: every choice is a function of the place, so neighbouring patches agree.

namespace broadside::view::scenery {

/// What is being chosen. Choices on different topics are unrelated.
enum class Topic {
    depths,
    paleness,
    coast,
    lagoon,
    surf,
    turf,
    sunlight,
    weeds,
    silt,
    waves,
    streaks,
    whirl,
    facets,
    chips,
    props,
    statics,
    lamps,
    haunts,
    gulls,
    billows,
    rags,
    gusts,
    rain,
    lightning,
    knolls,
};

/// The draws that belong to one place.
inline Random luck_at(Point place, Topic topic) {
    return Random(std::uint64_t{static_cast<std::uint32_t>(place.x)} << 32 | static_cast<std::uint32_t>(place.y),
                  static_cast<std::uint64_t>(topic));
}

/// A step of up to `reach` along each axis.
inline Point jitter(Random& luck, int reach) {
    const int east = luck.between(-reach, reach);
    return {east, luck.between(-reach, reach)};
}

/// From -1 to 1, changing smoothly over about one unit.
float rolling(Spot at, Topic topic);

/// Textures that run from -1 to 1 and repeat every 128 pixels.
enum class Grain {
    chequer, ///< For dithering.
    speckle, ///< Every pixel differs.
    fine,    ///< Lumps of 4 px.
    coarse,  ///< Lumps of 8 px.
    ripple,  ///< Streaks of 8 x 2 px.
    strata,  ///< Upright streaks, 1 px wide.
    flags,   ///< One value for each paving stone of 8 x 4 px.
    cobbles, ///< From 0 on the cracks between rounded stones of 8 px, to 1 in their middles.
    facets,  ///< One value for each straight-sided shard of about 20 px.
};

const Texture::Texels& texels_of(Grain grain);

} // namespace broadside::view::scenery
