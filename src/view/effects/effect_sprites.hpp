#pragma once

#include "view/gfx/canvas.hpp"
#include "view/gfx/spot.hpp"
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
inline constexpr int soot = 0;
inline constexpr int grey_smoke = 2;
inline constexpr int pale_smoke = 4;
inline constexpr int steam = 5;

/// A ball of smoke. `thinning` runs from 0, solid, to 1, nearly gone.
void draw_puff(const Canvas& canvas, Spot centre, float radius, int grey, float thinning = 0);

} // namespace broadside::view
