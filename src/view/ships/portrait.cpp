#include "view/ships/portrait.hpp"

#include "view/ships/ship_art.hpp"
#include "view/ships/wake.hpp"

namespace broadside::view {

void draw_portrait(const Canvas& canvas, Point centre, world::ShipClass ship_class, wire::ShipId player,
                   float seconds) {
    constexpr float speed = 0.7F;
    constexpr wire::Tick wake_length = 90;
    constexpr Spot east{1, 0};
    const world::Hull& hull = world::hull_of(ship_class);
    const float now = seconds * wire::ticks_per_second + wake_length;

    Wake wake;
    for (auto tick = static_cast<wire::Tick>(now) - wake_length; tick <= static_cast<wire::Tick>(now); ++tick) {
        wake.extend(tick, {spot_of(centre) - east * (speed * (now - static_cast<float>(tick))), east, speed});
    }
    wake.draw(canvas, hull, {spot_of(centre), east, speed}, now);

    ShipLook look{.ship_class = ship_class, .player = player, .heading = tau / 4};
    for (std::size_t turret = 0; turret < hull.turrets.size(); ++turret) {
        const float sweep = std::sin(seconds * 0.9F) * (hull.turrets[turret].rest() == 0 ? 0.9F : -0.9F);
        look.turrets[turret].bearing = in_radians(hull.turrets[turret].rest()) + sweep;
    }
    draw_ship(canvas, centre, look);
}

} // namespace broadside::view
