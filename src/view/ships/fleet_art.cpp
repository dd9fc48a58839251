#include "view/ships/fleet_art.hpp"

#include "view/gfx/motion.hpp"
#include "view/gfx/shapes.hpp"
#include "view/ships/fires.hpp"

namespace broadside::view {
namespace {

constexpr float recoil_ticks = 16;
constexpr float recoil_pixels = 3;
constexpr float muzzle_flash_ticks = 6;
constexpr float hit_flash_ticks = 3;

ShipLook look_of(const Moment& moment, ShipId id, const Stance& stance) {
    const world::Ship& ship = moment.world.ship(id);
    const Vessel& vessel = moment.vessel(id);
    ShipLook look{.ship_class = moment.setup.seat(id).ship_class,
                  .player = id,
                  .heading = stance.heading,
                  .roll = stance.roll,
                  .sunk = ship.afloat() ? 0 : moment.since_sunk(id) / sinking_ticks,
                  .flashing = moment.flash && vessel.since_hit(moment.now()) < hit_flash_ticks};
    for (std::size_t turret = 0; turret < world::max_turrets; ++turret) {
        const float run_out = std::clamp(vessel.since_fired(turret, moment.now()) / recoil_ticks, 0.0F, 1.0F);
        look.turrets[turret] = {stance.bearings[turret], recoil_pixels * (1 - run_out),
                                ship.turrets[turret].silenced > 0};
    }
    for (std::size_t index = 0; index < world::compartment_count; ++index) {
        look.wrecked[index] = ship.compartments[index].wrecked();
    }
    return look;
}

void draw_muzzle_flash(const Canvas& canvas, Spot muzzle, Spot aim, float size) {
    constexpr std::array outline{Spot{-1, 0}, Spot{3, -3.4F}, Spot{4, -1.6F},
                                 Spot{11, 0}, Spot{4, 1.6F},  Spot{3, 3.4F}};
    constexpr std::array<std::pair<Colour, float>, 4> layers{
        {{Colour::flame, 1.2F}, {Colour::gold, 0.98F}, {Colour::gold_light, 0.75F}, {Colour::white, 0.5F}}};
    for (const auto& [colour, scale] : layers) {
        auto corners = outline;
        for (Spot& corner : corners) {
            corner = muzzle + (aim * corner.x + starboard_of(aim) * corner.y) * (scale * size);
        }
        fill_polygon(canvas, corners, colour);
    }
}

void draw_muzzle_flashes(const Canvas& canvas, const Moment& moment, ShipId id, const Stance& stance) {
    const auto mounts = moment.setup.hull(id).turrets;
    const float barrel = model_of(moment.setup.seat(id).ship_class).barrel_length;
    for (std::size_t turret = 0; turret < mounts.size(); ++turret) {
        const float spent = moment.vessel(id).since_fired(turret, moment.now()) / muzzle_flash_ticks;
        if (spent >= 0 && spent < 1) {
            const Spot aim = direction(stance.heading + stance.bearings[turret]);
            const Spot pivot = stance.place({in_pixels(mounts[turret].forward), 0}) - Spot{0, freeboard + 1};
            draw_muzzle_flash(canvas, pivot + aim * barrel, aim, barrel / 6 * mix(1.25F, 0.6F, spent * spent));
        }
    }
}

/// A ring of lights that runs round a ship while nothing can hurt her.
void draw_shield(const Canvas& canvas, const Moment& moment, ShipId id, const Stance& stance) {
    constexpr int lights = 18;
    const world::Hull& hull = moment.setup.hull(id);
    for (int light = 0; light < lights; ++light) {
        const Spot round = direction(tau * static_cast<float>(light) / lights + moment.now() * 0.04F);
        const Point at =
            nearest(stance.place({round.x * (half_length_of(hull) + 6), round.y * (half_beam_of(hull) + 8)}));
        canvas.fill({at.x - 1, at.y - 2, 2, 2}, light % 2 == 0 ? Colour::white : tones_of(id).mid);
    }
}

/// Streaks that race aft along a ship while her burst of speed lasts.
void draw_boost(const Canvas& canvas, const Moment& moment, ShipId id, const Stance& stance) {
    constexpr int streaks = 6;
    const float bow = half_length_of(moment.setup.hull(id));
    for (int streak = 0; streak < streaks; ++streak) {
        const float run = cycled(moment.now() + static_cast<float>(7 * streak), 18);
        const float out = half_beam_of(moment.setup.hull(id)) + 3 + static_cast<float>(streak - streak % 2) * 1.3F;
        const Spot head{mix(bow * 0.5F, -bow - 14, run), streak % 2 == 0 ? out : -out};
        draw_line(canvas, nearest(stance.place(head)), nearest(stance.place(head - Spot{11 * lobbed(run), 0})),
                  run < 0.5F ? Colour::gold_light : Colour::gold);
    }
}

} // namespace

void draw_wakes(const Canvas& canvas, const Moment& moment) {
    for (const ShipId id : moment.setup.ships()) {
        Passage present = moment.stance(id).passage();
        present.afloat = moment.afloat(id);
        moment.vessel(id).wake().draw(canvas, moment.setup.hull(id), present, moment.now());
    }
}

void draw_wrecks(const Canvas& canvas, const Moment& moment) {
    for (const ShipId id : moment.setup.ships()) {
        if (!moment.afloat(id) && moment.above_water(id)) {
            const Stance stance = moment.stance(id);
            draw_ship(canvas, nearest(stance.position), look_of(moment, id, stance));
            draw_pyre(canvas, moment, id);
        }
    }
}

void draw_ships(const Canvas& canvas, const Moment& moment) {
    for (const ShipId id : moment.setup.ships()) {
        if (moment.afloat(id)) {
            const Stance stance = moment.stance(id);
            draw_ship(canvas, nearest(stance.position), look_of(moment, id, stance));
            draw_muzzle_flashes(canvas, moment, id, stance);
            if (moment.world.ship(id).boost > 0) {
                draw_boost(canvas, moment, id, stance);
            }
            if (moment.world.ship(id).shield > 0) {
                draw_shield(canvas, moment, id, stance);
            }
        }
    }
}

} // namespace broadside::view
