#include "view/camera/action_camera.hpp"

namespace broadside::view {
namespace {

constexpr float pan_catch_up = 0.05F;
constexpr float loyalty = 0.62F;     ///< Another fight must be this much closer to draw the camera away.
constexpr Spot cast_reach{380, 170}; ///< Ships this near the star fit in the picture with her.
constexpr float nobody_near = 1e6F;

/// Smaller is more worth watching: a ship that is going down, or one with a foe close by.
float dullness_of(const Moment& moment, ShipId ship) {
    if (!moment.above_water(ship)) {
        return 2 * nobody_near;
    }
    float gap = moment.afloat(ship) ? nobody_near : 0;
    for (const ShipId other : moment.setup.ships()) {
        if (moment.afloat(other) && !moment.setup.allied(ship, other)) {
            gap = std::min(gap, length(moment.position(other) - moment.position(ship)));
        }
    }
    return gap;
}

/// The middle of the star and as many other ships as fit in the picture with her.
Spot middle_of_cast(const Moment& moment, ShipId star) {
    Spot first = moment.position(star);
    Spot last = first;
    for (const ShipId ship : moment.setup.ships()) {
        const Spot at = moment.position(ship);
        const Spot wider_first{std::min(first.x, at.x), std::min(first.y, at.y)};
        const Spot wider_last{std::max(last.x, at.x), std::max(last.y, at.y)};
        const Spot size = wider_last - wider_first;
        if (moment.above_water(ship) && size.x <= cast_reach.x && size.y <= cast_reach.y) {
            first = wider_first;
            last = wider_last;
        }
    }
    return mix(first, last, 0.5F);
}

} // namespace

void ActionCamera::observe(const Moment& moment) {
    const bool cut = star_ == ShipId::none || moment.world.phase == world::Phase::countdown;
    if (cut) {
        star_ = ShipId::one;
    }
    for (const ShipId ship : moment.setup.ships()) {
        if (dullness_of(moment, ship) < dullness_of(moment, star_) * loyalty) {
            star_ = ship;
        }
    }
    const Spot middle = middle_of_cast(moment, star_);
    if (cut) {
        wanted_ = latest_ = middle;
    }
    before_ = latest_;
    wanted_ = mix(wanted_, middle, pan_catch_up);
    latest_ = mix(latest_, wanted_, pan_catch_up);
}

} // namespace broadside::view
