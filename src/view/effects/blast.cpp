#include "view/effects/blast.hpp"

#include "view/effects/effect_sprites.hpp"
#include "view/gfx/motion.hpp"
#include "view/gfx/scatter.hpp"
#include "view/gfx/shapes.hpp"

namespace broadside::view {
namespace {

/// The share of a blast's life for which it burns.
constexpr float fire_life = 0.36F;
/// The sea is seen at a slant, so what is round on it is a little flat.
constexpr float slant = 0.85F;

/// One boiling mass, painted from its cool rim in to its heart. The hottest colours die first.
void draw_fireball(const Canvas& canvas, const Blast& blast, Age age) {
    struct Heat {
        Colour colour{};
        float size = 0;
        float life = 0;
    };
    struct Lobe {
        Spot offset;
        float radius = 0;
    };
    constexpr std::array heats{Heat{Colour::red_dark, 1, 1}, Heat{Colour::red, 0.9F, 0.97F},
                               Heat{Colour::flame, 0.76F, 0.9F}, Heat{Colour::gold, 0.56F, 0.76F},
                               Heat{Colour::gold_light, 0.36F, 0.6F}};
    constexpr int outer_lobes = 6;
    const float burnt = age.share / fire_life;
    if (burnt >= 1) {
        return;
    }
    const float size = blast.radius * mix(0.55F, 1.0F, eased(burnt * 2.5F));
    const Spot middle = blast.position - Spot{0, blast.radius * burnt * burnt * 0.45F};

    Scatter scatter(age.seed);
    std::array<Lobe, outer_lobes + 1> lobes;
    for (int index = 0; Lobe & lobe : std::span(lobes).first(outer_lobes)) {
        const Spot spoke = scatter.spoke(index++, outer_lobes);
        lobe.offset = Spot{spoke.x, spoke.y * slant} * (size * scatter.between(0.5F, 0.75F));
        lobe.radius = size * scatter.between(0.3F, 0.48F);
    }
    lobes.back().radius = size * 0.62F;

    for (const Heat& heat : heats) {
        const float spent = burnt / heat.life;
        const float left = heat.size * (1 - spent * spent * spent);
        for (const Lobe& lobe : std::span(lobes).first(left > 0 ? lobes.size() : 0)) {
            fill_disc(canvas, middle + lobe.offset * mix(0.45F, 1.0F, left), lobe.radius * left, heat.colour);
        }
    }
}

void draw_star(const Canvas& canvas, const Blast& blast, Age age) {
    constexpr float star_life = 0.15F;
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
            corner = blast.position + Spot{spoke.x, spoke.y * slant} * (size * out * scale);
        }
        fill_polygon(canvas, corners, colour);
    }
    fill_disc(canvas, blast.position, size * waist * 0.85F, Colour::white);
}

void draw_sparks(const Canvas& canvas, const Blast& blast, Age age) {
    constexpr float spark_life = 0.36F;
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

wire::Tick Blast::life() const {
    return nearest(30 + radius * 2.4F);
}

void Blast::draw(const Canvas& canvas, Age age) const {
    draw_fireball(canvas, *this, age);
    draw_star(canvas, *this, age);
    draw_sparks(canvas, *this, age);
}

void Blast::draw_smoke(const Canvas& canvas, Age age) const {
    constexpr int outer_puffs = 6;
    const Spot middle = position + Spot{0.7F, -1.3F} * (radius * age.share);
    const float spread = radius * mix(0.4F, 0.8F, eased(age.share * 4));
    Scatter scatter(age.seed + 3);
    for (int puff = 0; puff <= outer_puffs; ++puff) {
        const Spot spoke = puff < outer_puffs ? scatter.spoke(puff, outer_puffs) : Spot{};
        const float worn = age.share / scatter.between(0.7F, 1);
        const float size = radius * scatter.between(0.45F, 0.62F) * std::min(0.6F + 2 * worn, 1.0F);
        // They draw together as they shrink, so that the cloud wastes away whole.
        const float left = std::min(2.2F * (1 - worn), 1.0F);
        draw_puff(canvas, middle + Spot{spoke.x, spoke.y * slant} * (spread * mix(0.6F, 1.0F, left)), size * left,
                  nearest(0.4F + worn * 2.6F));
    }
}

void Blast::draw_glare(const Canvas& canvas, Age age) const {
    constexpr float glare_ticks = 7;
    if (age.ticks < glare_ticks) {
        const Spot radii = Spot{2.3F, 1.8F} * (radius * (1 - 0.4F * age.ticks / glare_ticks));
        fill_ellipse(canvas, position, radii, lighter);
    }
}

} // namespace broadside::view
