#include "view/effects/shots.hpp"

#include "view/effects/effect_sprites.hpp"
#include "view/gfx/foam.hpp"
#include "view/gfx/motion.hpp"
#include "view/gfx/shapes.hpp"

namespace broadside::view {
namespace {

constexpr Shade shell_shadow = unshaded.then([](Colour below) {
    if (!is_water(below)) {
        return darker(below);
    }
    return below <= Colour::sea_foam ? Colour::polar_shadow : Colour::ink;
});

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
    const Spot ground = moment.place_of(shell.position, shell.velocity);
    const float flown = length(spot_of(shell.velocity)) * moment.age_of(shell.age);
    if (flown < barrel || !could_show(canvas, ground)) {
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

void draw_torpedoes(const Canvas& canvas, const Moment& moment) {
    for (const world::Projectile& torpedo : moment.world.projectiles) {
        const Spot position = moment.place_of(torpedo.position, torpedo.velocity);
        if (torpedo.munition != world::Munition::torpedo || !could_show(canvas, position)) {
            continue;
        }
        const Spot ahead = unit(spot_of(torpedo.velocity));
        const Point nose = nearest(position);
        const Point tail = nose - nearest(ahead * 7);
        for (const float side : {-3.6F, 3.6F}) {
            draw_line(canvas, nose + nearest(ahead * 2), tail + nearest(starboard_of(ahead) * side), foam(0.65F));
        }
        draw_line_edge(canvas, tail, nose, Colour::ink);
        draw_line(canvas, tail, nose, Colour::white);
        draw_line(canvas, nose - nearest(ahead * 2), nose, tones_of(torpedo.owner).mid);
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
