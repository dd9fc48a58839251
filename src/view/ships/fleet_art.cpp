#include "view/ships/fleet_art.hpp"

#include "view/effects/effect_sprites.hpp"
#include "view/effects/foam.hpp"
#include "view/effects/scatter.hpp"
#include "view/gfx/shapes.hpp"
#include "view/ships/ship_model.hpp"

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
        if (spent < 1) {
            const Spot aim = direction(stance.heading + stance.bearings[turret]);
            const Spot pivot = stance.place({in_pixels(mounts[turret].forward), 0}) - Spot{0, freeboard + 1};
            draw_muzzle_flash(canvas, pivot + aim * barrel, aim, barrel / 7 * mix(1.15F, 0.5F, spent * spent));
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
            nearest(stance.place({round.x * (half_length_of(hull) + 6), round.y * (in_pixels(hull.beam) / 2 + 8)}));
        canvas.fill({at.x - 1, at.y - 2, 2, 2}, light % 2 == 0 ? Colour::white : tones_of(id).mid);
    }
}

/// Streaks that race aft along a ship while her burst of speed lasts.
void draw_boost(const Canvas& canvas, const Moment& moment, ShipId id, const Stance& stance) {
    constexpr int streaks = 6;
    const float bow = half_length_of(moment.setup.hull(id));
    for (int streak = 0; streak < streaks; ++streak) {
        const float run = std::fmod(moment.now() / 18 + static_cast<float>(streak) * 0.38F, 1.0F);
        const float out =
            in_pixels(moment.setup.hull(id).beam) / 2 + 3 + static_cast<float>(streak - streak % 2) * 1.3F;
        const Spot head{mix(bow * 0.5F, -bow - 14, run), streak % 2 == 0 ? out : -out};
        draw_line(canvas, nearest(stance.place(head)), nearest(stance.place(head - Spot{11 * lobbed(run), 0})),
                  run < 0.5F ? Colour::gold_light : Colour::gold);
    }
}

/// Sparks that spurt from a burning magazine, inside a ring that closes on it as the fuse runs.
void draw_magazine_warning(const Canvas& canvas, const Moment& moment, ShipId id, const Stance& stance) {
    const std::size_t compartment = world::compartment_of(world::CompartmentKind::magazine, world::Side::port);
    const Spot magazine = stance.place({compartment_on_deck(moment.setup.hull(id), compartment).x, 0}) - Spot{0, 3};
    const float fuse = share_of(moment.world.ship(id).magazine_fuse, moment.setup.rules.magazine_warning);
    draw_ring(canvas, magazine, Spot{1, 1} * mix(7.0F, 22.0F, fuse), moment.lamp(6) ? Colour::red : Colour::white);
    for (int spark = 0; spark < 10; ++spark) {
        const float flights = moment.now() / 22 + static_cast<float>(spark) / 10;
        Scatter scatter(static_cast<std::uint64_t>(flights) * 16 + static_cast<std::uint64_t>(spark));
        const float flown = flights - std::floor(flights);
        const Point at = nearest(magazine + Spot{scatter.between(-11, 11) * flown, -20 * lobbed(flown * 0.7F)});
        canvas.fill({at.x, at.y, 1, 2}, flown < 0.5F ? Colour::white : Colour::gold);
    }
}

void draw_flame(const Canvas& canvas, Spot foot, bool tall, float now) {
    const Image& flame = flame_sprite(tall, now);
    canvas.blit(flame, nearest(foot) - Point{flame.width() / 2, flame.height() + freeboard - 3});
}

/// A wreck burns from end to end, until the sea reaches each fire.
void draw_pyre(const Canvas& canvas, const Moment& moment, ShipId id, const Stance& stance) {
    const float bow = half_length_of(moment.setup.hull(id));
    const float sunk = moment.since_sunk(id) / sinking_ticks;
    for (const Spot fire : {Spot{0.4F, 2}, Spot{0, -2}, Spot{-0.45F, 1}}) {
        const float left = mix(0.6F, 0.92F, fire.x) - sunk;
        if (left > 0) {
            draw_flame(canvas, stance.place({fire.x * bow, fire.y}) - Spot{0, left * sunk * 20}, left > 0.15F,
                       moment.now() + fire.y * 7);
        }
    }
}

void draw_flames(const Canvas& canvas, const Moment& moment, ShipId id, const Stance& stance) {
    const world::Ship& ship = moment.world.ship(id);
    const auto burning = std::count_if(ship.compartments.begin(), ship.compartments.end(),
                                       [](const world::Compartment& room) { return room.burning(); });
    for (std::size_t index = 0; index < world::compartment_count; ++index) {
        if (ship.compartments[index].burning()) {
            // Many tall flames would hide the ship.
            const bool tall = burning <= 2 && ship.compartments[index].fire > wire::seconds(1);
            draw_flame(canvas, stance.place(compartment_on_deck(moment.setup.hull(id), index)), tall,
                       moment.now() + static_cast<float>(7 * index));
        }
    }
}

} // namespace

void draw_wakes(const Canvas& canvas, const Moment& moment) {
    for (const ShipId id : moment.setup.ships()) {
        moment.vessel(id).wake().draw(canvas, moment.setup.hull(id), moment.stance(id).passage(), moment.now());
    }
}

void draw_wrecks(const Canvas& canvas, const Moment& moment) {
    for (const ShipId id : moment.setup.ships()) {
        if (!moment.afloat(id) && moment.above_water(id)) {
            const Stance stance = moment.stance(id);
            draw_ship(canvas, nearest(stance.position), look_of(moment, id, stance));
            draw_pyre(canvas, moment, id, stance);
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

void draw_fires(const Canvas& canvas, const Moment& moment) {
    for (const ShipId id : moment.setup.ships()) {
        if (moment.afloat(id)) {
            const Stance stance = moment.stance(id);
            draw_flames(canvas, moment, id, stance);
            if (moment.world.ship(id).magazine_fuse > 0) {
                draw_magazine_warning(canvas, moment, id, stance);
            }
        }
    }
}

} // namespace broadside::view
