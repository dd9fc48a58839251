#include "view/effects/pickups.hpp"

#include "view/effects/effect_sprites.hpp"
#include "view/gfx/foam.hpp"
#include "view/gfx/motion.hpp"
#include "view/gfx/scatter.hpp"
#include "view/gfx/shapes.hpp"

namespace broadside::view {
namespace {

/// A ring that keeps spreading from something that bobs.
void draw_bobbing_ring(const Canvas& canvas, Spot centre, float radius, float age) {
    const float spread = cycled(age, 70);
    draw_ring(canvas, centre, Spot{1, 0.6F} * radius, foam(0.7F));
    draw_ring(canvas, centre, Spot{1, 0.6F} * (radius + 1 + 6 * spread), foam(0.55F * (1 - spread)));
}

} // namespace

void draw_mines(const Canvas& canvas, const Moment& moment) {
    for (const world::Mine& mine : moment.world.mines) {
        const Spot position = spot_of(nearest(spot_of(mine.position)));
        if (!could_show(canvas, position)) {
            continue;
        }
        const Tones tones = tones_of(mine.owner);
        const bool lit = mine.age >= moment.setup.rules.mine_arming && moment.lamp(20);
        const Image& sprite = effect_sprites().mine;
        draw_bobbing_ring(canvas, position + Spot{0, 2}, 7, moment.age_of(mine.age));
        canvas.blit(sprite, centred(sprite, nearest(position)), Shade{{Colour::white, lit ? tones.mid : tones.dark}});
    }
}

void draw_crates(const Canvas& canvas, const Moment& moment) {
    constexpr wire::Tick last_call = wire::seconds(3);
    const EffectSprites& sprites = effect_sprites();
    for (const world::Crate& crate : moment.world.crates) {
        const Point centre = nearest(moment.place_of(crate.position, crate.drift));
        if (!could_show(canvas, spot_of(centre))) {
            continue;
        }
        const float age = moment.age_of(crate.age);
        draw_bobbing_ring(canvas, spot_of(centre) + Spot{0, 5}, 11, age);
        // It bobs, and settles into the water as its time runs out.
        const int settled = nearest(12 * share_of(crate.age + last_call - moment.setup.rules.crate_life, last_call));
        const Point corner = centred(sprites.crate, centre) + Point{0, frame_at(age, 35, 2) + settled - 1};
        const Canvas above = canvas.clipped({corner.x, centre.y - 8, sprites.crate.width(), 15});
        above.blit(sprites.crate, corner);
        above.blit(pickup_icon(crate.pickup), corner + Point{3, 5});
        if (const auto glint = static_cast<std::size_t>(frame_at(age, 7, 9)); glint < sprites.glints.size()) {
            canvas.blit(sprites.glints[glint], corner + Point{10, -3});
        }
    }
}

void draw_smoke_screens(const Canvas& canvas, const Moment& moment, CloudPart part) {
    const bool veil = part == CloudPart::veil;
    constexpr int billows = 8;
    constexpr float thins_from = 0.78F;
    const world::Rules& rules = moment.setup.rules;
    for (const world::Smoke& cloud : moment.world.smoke) {
        const float age = moment.age_of(cloud.age);
        const float radius = in_pixels(rules.smoke_radius) * mix(0.2F, 1.0F, eased(age / 50));
        const Spot position = spot_of(cloud.position);
        if (!could_show(canvas, position, radius)) {
            continue;
        }
        Scatter scatter(cloud.id);
        for (int billow = 0; billow < billows; ++billow) {
            // From north to south, so that each billow's shaded side shows against the one behind.
            const float south = mix(-0.62F, 0.62F, share_of(billow, billows - 1));
            const float sway = std::sin(age * 0.02F + static_cast<float>(billow) * 2.4F) * 0.08F;
            const float east = scatter.between(0.2F, 0.7F) * (billow % 2 == 0 ? 1.0F : -1.0F) * (1 - south * south);
            const float worn = share_of(cloud.age, rules.smoke_life) + scatter.between(-0.05F, 0.05F);
            const float size = radius * scatter.between(0.42F, 0.62F);
            if (veil == (billow % 3 == 1)) {
                const float thinning = std::max((worn - thins_from) / (1 - thins_from), veil ? 0.5F : 0);
                draw_puff(canvas, position + Spot{east + sway, south} * radius, size, pale_smoke - billow % 3 / 2,
                          thinning);
            }
        }
    }
}

} // namespace broadside::view
