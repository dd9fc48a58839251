#pragma once

#include "view/gfx/image.hpp"
#include "world/ship.hpp"

namespace broadside::view {

/// The pictures of `assets/sprites/effects.txt`, outlined and ready to draw.
struct EffectSprites {
    std::vector<Image> flames;
    std::vector<Image> embers;
    std::vector<Image> splashes;
    std::vector<Image> glints;
    std::vector<Image> flotsam;
    Image crate;
    Image mine;
    Image shell;
    Image buoy;
};

const EffectSprites& effect_sprites();

const Image& flame_sprite(bool tall, float now);

/// Any pickup but `none`.
const Image& pickup_icon(world::Pickup pickup);

/// The greys of smoke, from the blackest to the whitest.
inline constexpr int smoke_greys = 6;

/// A ball of smoke. `thinning` runs from 0, solid, to 1, nearly gone.
const Image& puff_sprite(float radius, int grey, float thinning);

} // namespace broadside::view
