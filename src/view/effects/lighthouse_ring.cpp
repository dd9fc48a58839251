#include "view/effects/lighthouse_ring.hpp"

#include "view/effects/effect_sprites.hpp"
#include "view/gfx/foam.hpp"
#include "view/gfx/motion.hpp"
#include "view/gfx/shapes.hpp"

namespace broadside::view {

void draw_lighthouse_ring(const Canvas& canvas, const Moment& moment) {
    constexpr int buoys = 12;
    constexpr float dash_pitch = 12;
    const world::Lighthouse& lighthouse = moment.world.lighthouse;
    const Spot centre = spot_of(lighthouse.water.centre);
    const float radius = in_pixels(lighthouse.water.radius);
    if (radius <= 0 || !could_show(canvas, centre, radius)) {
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
        if (could_show(canvas, from)) {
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

} // namespace broadside::view
