#include "view/effects/effect_sprites.hpp"

#include "view/gfx/motion.hpp"
#include "view/gfx/shapes.hpp"
#include "view/gfx/sprite_sheet.hpp"
#include "world/events.hpp"

namespace broadside::view {
namespace {

/// Anything smaller would read as a sparkle.
constexpr int smallest_puff = 2;
constexpr int largest_puff = 14;
constexpr std::array puff_densities{solid, 8, 4};

const SpriteSheet& effects_sheet() {
    static const SpriteSheet sheet = SpriteSheet::load("sprites/effects.txt");
    return sheet;
}

/// The sprites whose names start with `prefix`, in order.
std::vector<Image> sprite_series(std::string_view prefix, Colour outline = Colour::clear) {
    std::vector<Image> frames;
    for (const auto& [name, sprite] : effects_sheet().all()) {
        if (name.starts_with(prefix)) {
            frames.push_back(outlined(sprite, outline));
        }
    }
    return frames;
}

/// A few lobes, each lit from the north-west, so that it reads as vapour and not as a ball.
Image paint_puff(int radius, Tones tones, int density) {
    struct Lobe {
        Spot centre;
        float radius = 0;
    };
    constexpr std::array lobes{Lobe{{0.08F, -0.36F}, 0.6F}, Lobe{{-0.44F, 0.04F}, 0.56F}, Lobe{{0.5F, 0.1F}, 0.5F},
                               Lobe{{0, 0.34F}, 0.6F}};
    const float size = static_cast<float>(radius) + 0.6F;
    Image puff(2 * radius + 3, 2 * radius + 3);
    const auto paint_lobes = [&](Colour colour, float shrink, std::size_t count) {
        for (const Lobe& lobe : std::span(lobes).first(count)) {
            const Spot toward_light = Spot{-0.6F, -0.8F} * (lobe.radius * shrink);
            fill_disc(puff, spot_of(puff.bounds().centre()) + (lobe.centre + toward_light) * size,
                      lobe.radius * (1 - shrink) * size, {colour, density});
        }
    };
    paint_lobes(tones.dark, 0, lobes.size());
    paint_lobes(tones.mid, 0.2F, lobes.size());
    paint_lobes(tones.light, 0.42F, 2);
    return puff;
}

std::vector<Image> paint_puffs() {
    using enum Colour;
    constexpr std::array<Colour, smoke_greys + 2> ramp{ink,   navy,        steel_shadow, steel_dark,
                                                       steel, steel_light, steel_shine,  white};
    std::vector<Image> puffs;
    for (int radius = smallest_puff; radius <= largest_puff; ++radius) {
        for (std::size_t grey = 0; grey < smoke_greys; ++grey) {
            for (const int density : puff_densities) {
                puffs.push_back(paint_puff(radius, {ramp[grey], ramp[grey + 1], ramp[grey + 2]}, density));
            }
        }
    }
    return puffs;
}

} // namespace

const EffectSprites& effect_sprites() {
    static const EffectSprites sprites{.flames = sprite_series("flame_", Colour::red_dark),
                                       .embers = sprite_series("ember_", Colour::red_dark),
                                       .splashes = sprite_series("splash_"),
                                       .glints = sprite_series("glint_"),
                                       .flotsam = sprite_series("flotsam_", Colour::navy),
                                       .crate = outlined(effects_sheet()["crate"]),
                                       .mine = outlined(effects_sheet()["mine"]),
                                       .shell = effects_sheet()["shell"],
                                       .buoy = outlined(effects_sheet()["buoy"])};
    return sprites;
}

const Image& flame_sprite(bool tall, float now) {
    const auto& frames = tall ? effect_sprites().flames : effect_sprites().embers;
    return frames[static_cast<std::size_t>(frame_at(now, 5, static_cast<int>(frames.size())))];
}

const Image& pickup_icon(world::Pickup pickup) {
    return effects_sheet()[world::name_of(pickup)];
}

void draw_puff(const Canvas& canvas, Spot centre, float radius, int grey, float thinning) {
    static const std::vector<Image> puffs = paint_puffs();
    constexpr int densities = static_cast<int>(puff_densities.size());
    const int size = std::min(nearest(radius), largest_puff) - smallest_puff;
    if (size < 0) {
        return;
    }
    const int density = std::clamp(rounded_up(thinning * (densities - 1)), 0, densities - 1);
    const int index = (size * smoke_greys + std::clamp(grey, 0, smoke_greys - 1)) * densities + density;
    const Image& puff = puffs[static_cast<std::size_t>(index)];
    canvas.blit(puff, centred(puff, nearest(centre)));
}

} // namespace broadside::view
