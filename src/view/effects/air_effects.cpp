#include "view/effects/air_effects.hpp"

#include "view/effects/effect_sprites.hpp"
#include "view/effects/foam.hpp"
#include "view/effects/scatter.hpp"
#include "view/gfx/shapes.hpp"
#include "view/hud/hud_style.hpp"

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

/// The colours of a fireball, from 0, white hot, to 1, cold smoke.
Tones fireball_tones(float cooling) {
    using enum Colour;
    constexpr std::array ramp{white, gold_light, gold, flame, red, red_dark};
    constexpr Tones smoke{navy, steel_shadow, steel_dark};
    const auto step = static_cast<std::size_t>(std::max(cooling, 0.0F) * 5);
    return step + 2 < ramp.size() ? Tones{ramp[step + 2], ramp[step + 1], ramp[step]} : smoke;
}

void draw_fireball(const Canvas& canvas, const Blast& blast, Age age) {
    struct Lobe {
        Spot centre;
        float radius = 0;
        float cooling = 0;
    };
    constexpr int outer_lobes = 11;
    constexpr int inner_lobes = 5;
    const float size = blast.radius * mix(0.45F, 1.0F, eased(age.share * 3.5F));
    const float burnt = std::clamp(age.share * 2.2F - 1.2F, 0.0F, 1.0F);
    const Spot middle = blast.position - Spot{0, blast.radius * age.share * age.share * 0.7F};

    Scatter scatter(age.seed);
    std::array<Lobe, outer_lobes + inner_lobes> lobes;
    for (int index = 0; Lobe & lobe : lobes) {
        const bool outer = index < outer_lobes;
        const Spot spoke = scatter.spoke(index++, outer ? outer_lobes : inner_lobes);
        const float out = (outer ? scatter.between(0.6F, 0.95F) : 0.35F) * (1 + 0.35F * burnt);
        lobe.centre = middle + Spot{spoke.x, spoke.y * 0.85F} * (size * out);
        lobe.radius = size * scatter.between(0.27F, 0.4F) * (1 - burnt * burnt * 0.85F);
        lobe.cooling = age.share * 1.1F + (outer ? scatter.between(0.2F, 0.5F) + 0.3F * -spoke.y : 0.05F);
    }
    for (const Lobe& lobe : std::span(lobes).first(outer_lobes)) {
        fill_disc(canvas, lobe.centre, lobe.radius + 1 - burnt, Colour::navy);
    }
    for (const Lobe& lobe : lobes) {
        draw_ball(canvas, lobe.centre, lobe.radius, fireball_tones(lobe.cooling));
    }
}

void draw_star(const Canvas& canvas, const Blast& blast, Age age) {
    constexpr float star_life = 0.36F;
    constexpr int rays = 8;
    if (age.share >= star_life) {
        return;
    }
    const float size = blast.radius * mix(0.9F, 1.15F, eased(age.share / star_life * 2));
    const float waist = 0.46F * (1 - age.share / star_life * 0.65F);
    for (const auto& [colour, scale] : {std::pair{Colour::gold, 1.0F}, {Colour::gold_light, 0.78F}}) {
        Scatter scatter(age.seed + 1);
        std::array<Spot, 2 * rays> corners;
        for (int index = 0; Spot & corner : corners) {
            const Spot spoke = scatter.spoke(index, 2 * rays);
            const float out = index++ % 2 == 0 ? scatter.between(1.05F, 1.65F) : waist;
            corner = blast.position + Spot{spoke.x, spoke.y * 0.85F} * (size * out * scale);
        }
        fill_polygon(canvas, corners, colour);
    }
    fill_disc(canvas, blast.position, size * waist * 0.85F, Colour::white);
}

void draw_sparks(const Canvas& canvas, const Blast& blast, Age age) {
    constexpr float spark_life = 0.62F;
    const float flown = age.share / spark_life;
    const int sparks = flown < 1 ? 4 + nearest(blast.radius * 0.6F) : 0;
    Scatter scatter(age.seed + 2);
    for (int spark = 0; spark < sparks; ++spark) {
        const Spot spoke = scatter.spoke(spark, sparks);
        const float out = blast.radius * scatter.between(1.5F, 2.3F) * mix(0.35F, 1.0F, eased(flown));
        const Spot head = blast.position + spoke * out + Spot{0, 5 * flown * flown};
        draw_line(canvas, nearest(head - spoke * (4 * (1 - flown))), nearest(head),
                  spark % 2 == 0 ? Colour::gold : Colour::flame);
        canvas.plot(nearest(head), flown < 0.7F ? Colour::white : Colour::flame);
    }
}

} // namespace

void Puff::draw(const Canvas& canvas, Age age) const {
    constexpr float thins_from = 0.74F;
    const Image& sprite = puff_sprite(puff_radius(*this, age), grey + nearest(age.share * 2.9F),
                                      radius < smallest_dithered ? 0 : (age.share - thins_from) / (1 - thins_from));
    canvas.blit(sprite, centred(sprite, nearest(puff_ground(*this, age) - Spot{0, puff_height(*this, age)})));
}

void Puff::draw_shadow(const Canvas& canvas, Age age) const {
    constexpr float smallest_with_shadow = 6.1F;
    if (radius >= smallest_with_shadow && age.share > 0.2F) {
        const float size = puff_radius(*this, age) * std::min(1.0F, 4 * (1 - age.share));
        fill_ellipse(canvas, puff_ground(*this, age) + Spot{puff_height(*this, age) * 0.45F, 5},
                     {size + 1, size * 0.8F}, {deep_shadow, solid / 2});
    }
}

void Blast::draw(const Canvas& canvas, Age age) const {
    draw_fireball(canvas, *this, age);
    draw_star(canvas, *this, age);
    draw_sparks(canvas, *this, age);
}

void Blast::draw_glare(const Canvas& canvas, Age age) const {
    constexpr float glare_ticks = 7;
    if (age.ticks < glare_ticks) {
        const Spot radii = Spot{2.3F, 1.8F} * (radius * (1 - 0.4F * age.ticks / glare_ticks));
        fill_ellipse(canvas, position, radii, lighter);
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

void Caption::draw(const Canvas& canvas, Age age) const {
    constexpr float climb = 14;
    draw_text(canvas, nearest(position - Spot{0, climb * eased(age.share)}), text, floating(colour));
}

} // namespace broadside::view
