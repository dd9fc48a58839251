#include "view/effects/air_effects.hpp"

#include "view/effects/effect_sprites.hpp"
#include "view/gfx/foam.hpp"
#include "view/gfx/motion.hpp"
#include "view/gfx/scatter.hpp"
#include "view/gfx/shapes.hpp"

namespace broadside::view {
namespace {

constexpr Spot smoke_wind{0.62F, -0.1F}; ///< Pixels a tick, once a puff has risen.
constexpr float smoke_rise = 4.6F;       ///< For each pixel of a puff's radius.

constexpr float smallest_dithered = 4.5F;

Spot puff_ground(const Puff& puff, Age age) {
    return puff.position + puff.push * eased(age.share * 1.5F) + smoke_wind * (age.ticks * mix(0.3F, 1.0F, age.share));
}

float puff_radius(const Puff& puff, Age age) {
    // Small puffs shrink away, because a dither of so few pixels reads as noise.
    const float dwindling = puff.radius < smallest_dithered ? std::min(1.0F, 2.6F * (1 - age.share)) : 1;
    return puff.radius * mix(0.36F, 1.0F, eased(age.share * 1.1F)) * dwindling;
}

float puff_height(const Puff& puff, Age age) {
    return puff.radius * smoke_rise * age.share * (2 - age.share);
}

} // namespace

void Puff::draw(const Canvas& canvas, Age age) const {
    constexpr float thins_from = 0.74F;
    draw_puff(canvas, puff_ground(*this, age) - Spot{0, puff_height(*this, age)}, puff_radius(*this, age),
              grey + nearest(age.share * 2.9F),
              radius < smallest_dithered ? 0 : (age.share - thins_from) / (1 - thins_from));
}

void Puff::draw_shadow(const Canvas& canvas, Age age) const {
    constexpr float smallest_with_shadow = 6.1F;
    if (radius >= smallest_with_shadow && age.share > 0.2F) {
        const float size = puff_radius(*this, age) * std::min(1.0F, 4 * (1 - age.share));
        fill_ellipse(canvas, puff_ground(*this, age) + Spot{puff_height(*this, age) * 0.45F, 5},
                     {size + 1, size * 0.8F}, {deep_shadow, solid / 2});
    }
}

void Debris::draw(const Canvas& canvas, Age age) const {
    Scatter scatter(age.seed);
    for (int piece = 0; piece < pieces; ++piece) {
        const Spot spoke = scatter.spoke(piece, pieces);
        const Spot landing = Spot{spoke.x, spoke.y * 0.75F} * (range * scatter.between(0.3F, 1));
        const float height = range * scatter.between(0.3F, 0.9F);
        const float flown = age.share / scatter.between(0.5F, 0.8F);
        if (flown < 1) {
            const Point at = nearest(position + landing * flown - Spot{0, height * lobbed(flown)});
            const int size = piece % 3 == 0 ? 3 : 2;
            canvas.fill({at.x, at.y, size, size}, tones.dark);
            canvas.fill({at.x, at.y, size - 1, size - 1}, piece % 2 == 0 ? tones.mid : tones.light);
        } else if (flown < 1.25F) {
            const float spread = mix(1.5F, 4.5F, (flown - 1) * 4);
            draw_ring(canvas, position + landing, {spread, spread * 0.6F}, foam(0.7F));
        }
    }
}

} // namespace broadside::view
