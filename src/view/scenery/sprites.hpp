#pragma once

#include "view/gfx/image.hpp"

#include <span>

namespace broadside::view::scenery {

/// The kinds of picture in assets/scenery/. Each has variants there, named `<kind>_1`, `<kind>_2` and so on.
enum class Sprite {
    wave,
    crown,
    shrub,
    palm,
    pine,
    sapling,
    boulder,
    snowy_boulder,
    stack,
    rock_tip,
    brash,
    wreck,
    hut,
    cabin,
    column,
    rubble,
    sunken_block,
    tower,
    keep,
    turret,
    lighthouse,
    banner, ///< Its variants are the frames of its flutter.
    gull,   ///< And these, of a wingbeat.
};

std::span<const Image> variants_of(Sprite kind);

/// Any number will do for `choice`.
inline const Image& variant_of(Sprite kind, std::uint64_t choice) {
    const std::span<const Image> variants = variants_of(kind);
    return variants[choice % variants.size()];
}

} // namespace broadside::view::scenery
