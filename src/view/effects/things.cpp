#include "view/effects/things.hpp"

#include "view/effects/effect_sprites.hpp"
#include "view/effects/foam.hpp"
#include "view/effects/scatter.hpp"
#include "view/gfx/shapes.hpp"

namespace broadside::view {
namespace {

constexpr int thing_reach = 40;
constexpr Shade shell_shadow = unshaded.then([](Colour below) {
    if (!is_water(below)) {
        return darker(below);
    }
    return below <= Colour::sea_foam ? Colour::polar_shadow : Colour::ink;
});

bool is_near(const Canvas& canvas, Spot position) {
    return canvas.bounds().grown(thing_reach).contains(nearest(position));
}

Spot blended(Vec position, Vec velocity, const Moment& moment) {
    return spot_of(position) - spot_of(velocity) * (1 - moment.blend);
}

float blended(wire::Tick age, const Moment& moment) {
    return std::max(0.0F, static_cast<float>(age - 1) + moment.blend);
}

/// A ring that keeps spreading from something that bobs.
void draw_bobbing_ring(const Canvas& canvas, Spot centre, float radius, float age) {
    const float spread = std::fmod(age / 70, 1.0F);
    draw_ring(canvas, centre, Spot{1, 0.6F} * radius, foam(0.7F));
    draw_ring(canvas, centre, Spot{1, 0.6F} * (radius + 1 + 6 * spread), foam(0.55F * (1 - spread)));
}

/// How far a shell flies in all: to its target if it is going to hit, or else to where it falls.
float shell_range(const Moment& moment, const world::Projectile& shell, Spot position, float flown) {
    const float longest = length(spot_of(shell.velocity)) * static_cast<float>(shell.flight);
    return moment.afloat(shell.homing) ? std::min(longest, flown + length(moment.position(shell.homing) - position))
                                       : longest;
}

void draw_shell(const Canvas& canvas, const Moment& moment, const world::Projectile& shell) {
    constexpr float barrel = 9;
    constexpr float arc = 0.085F; ///< Height for each pixel of range.
    constexpr int tail = 20;
    const Spot ground = blended(shell.position, shell.velocity, moment);
    const float flown = length(spot_of(shell.velocity)) * blended(shell.age, moment);
    if (flown < barrel || !is_near(canvas, ground)) {
        return;
    }
    const float range = std::max(shell_range(moment, shell, ground, flown), barrel);
    const Spot ahead = unit(spot_of(shell.velocity));
    const auto behind = [&](int distance) {
        const auto back = static_cast<float>(distance);
        return nearest(ground - ahead * back - Spot{0, freeboard + range * arc * lobbed((flown - back) / range)});
    };
    fill_ellipse(canvas, spot_of(nearest(ground)) + Spot{0.5F, 2}, {2, 1.3F}, shell_shadow);
    const Point beside = main_step(starboard_of(ahead));
    for (int back = std::min(tail, nearest(flown - barrel)); back > 0; --back) {
        if (back < 14 || back % 2 == 0) {
            canvas.plot(behind(back), back < 5 ? Colour::gold_light : back < 9 ? Colour::gold : Colour::flame);
        }
        if (back < 8) {
            canvas.plot(behind(back) + beside, back < 4 ? Colour::gold : Colour::flame);
        }
    }
    canvas.blit(effect_sprites().shell, behind(0) - Point{1, 2});
}

} // namespace

void draw_lighthouse_ring(const Canvas& canvas, const Moment& moment) {
    constexpr int buoys = 12;
    constexpr float dash_pitch = 12;
    const world::Lighthouse& lighthouse = moment.world.lighthouse;
    const Spot centre = spot_of(lighthouse.water.centre);
    const float radius = in_pixels(lighthouse.water.radius);
    if (radius <= 0 || !canvas.bounds().grown(nearest(radius) + thing_reach).contains(nearest(centre))) {
        return;
    }
    const bool held = lighthouse.holder != ShipId::none && !lighthouse.contested;
    const Colour open = lighthouse.contested && moment.lamp(15) ? Colour::flame : Colour::white;
    const Colour colour = held ? tones_of(lighthouse.holder).mid : open;
    const Shade dye = on_water(colour);
    draw_ring(canvas, centre, Spot{1, 1} * (radius - 3), lighter);
    const int dashes = nearest(tau * radius / dash_pitch);
    const float step = tau / static_cast<float>(std::max(dashes, 1));
    for (int dash = 0; dash < dashes; ++dash) {
        const Spot out = direction(step * static_cast<float>(dash) + moment.now() * (held ? 0.004F : 0.001F));
        const Spot from = centre + out * radius;
        const Spot to = from + starboard_of(out) * (dash_pitch * (held ? 0.7F : 0.45F));
        if (is_near(canvas, from)) {
            const Point inward = -main_step(out);
            draw_line(canvas, nearest(from), nearest(to), dye);
            draw_line(canvas, nearest(from) + inward, nearest(to) + inward, dye);
        }
    }
    const Shade paint{{Colour::white, colour}};
    for (int buoy = 0; buoy < buoys; ++buoy) {
        const Point at = nearest(centre + direction(tau * static_cast<float>(buoy) / buoys) * (radius + 4));
        if (is_water(canvas.at(at))) {
            const int bob = frame_at(moment.now() + static_cast<float>(buoy * 13), 35, 2);
            canvas.blit(effect_sprites().buoy, at - Point{2, 5 - bob}, paint);
        }
    }
}

void draw_torpedoes(const Canvas& canvas, const Moment& moment) {
    for (const world::Projectile& torpedo : moment.world.projectiles) {
        const Spot position = blended(torpedo.position, torpedo.velocity, moment);
        if (torpedo.munition != world::Munition::torpedo || !is_near(canvas, position)) {
            continue;
        }
        const Spot ahead = unit(spot_of(torpedo.velocity));
        const Point nose = nearest(position);
        const Point tail = nose - nearest(ahead * 7);
        for (const float side : {-3.6F, 3.6F}) {
            draw_line(canvas, nose + nearest(ahead * 2), tail + nearest(starboard_of(ahead) * side), foam(0.65F));
        }
        for (const Point side : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}}) {
            draw_line(canvas, tail + side, nose + side, Colour::ink);
        }
        draw_line(canvas, tail, nose, Colour::white);
        draw_line(canvas, nose - nearest(ahead * 2), nose, tones_of(torpedo.owner).mid);
    }
}

void draw_mines(const Canvas& canvas, const Moment& moment) {
    for (const world::Mine& mine : moment.world.mines) {
        const Spot position = spot_of(nearest(spot_of(mine.position)));
        if (!is_near(canvas, position)) {
            continue;
        }
        const Tones tones = tones_of(mine.owner);
        const bool lit = mine.age >= moment.setup.rules.mine_arming && moment.lamp(20);
        const Image& sprite = effect_sprites().mine;
        draw_bobbing_ring(canvas, position + Spot{0, 2}, 7, blended(mine.age, moment));
        canvas.blit(sprite, centred(sprite, nearest(position)), Shade{{Colour::white, lit ? tones.mid : tones.dark}});
    }
}

void draw_crates(const Canvas& canvas, const Moment& moment) {
    constexpr wire::Tick last_call = wire::seconds(3);
    const EffectSprites& sprites = effect_sprites();
    for (const world::Crate& crate : moment.world.crates) {
        const Point centre = nearest(blended(crate.position, crate.drift, moment));
        if (!is_near(canvas, spot_of(centre))) {
            continue;
        }
        const float age = blended(crate.age, moment);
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

void draw_smoke_screens(const Canvas& canvas, const Moment& moment, bool veil) {
    constexpr int billows = 8;
    constexpr float thins_from = 0.78F;
    const world::Rules& rules = moment.setup.rules;
    for (const world::Smoke& cloud : moment.world.smoke) {
        const float age = blended(cloud.age, moment);
        const float radius = in_pixels(rules.smoke_radius) * mix(0.2F, 1.0F, eased(age / 50));
        const Spot position = spot_of(cloud.position);
        if (!canvas.bounds().grown(nearest(radius) + thing_reach).contains(nearest(position))) {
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
                const Image& puff = puff_sprite(size, smoke_greys - 2 - billow % 3 / 2, thinning);
                canvas.blit(puff, centred(puff, nearest(position + Spot{east + sway, south} * radius)));
            }
        }
    }
}

void draw_shells(const Canvas& canvas, const Moment& moment) {
    for (const world::Projectile& shell : moment.world.projectiles) {
        if (shell.munition == world::Munition::shell) {
            draw_shell(canvas, moment, shell);
        }
    }
}

} // namespace broadside::view
