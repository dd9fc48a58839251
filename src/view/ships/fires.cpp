#include "view/ships/fires.hpp"

#include "view/effects/effect_sprites.hpp"
#include "view/gfx/motion.hpp"
#include "view/gfx/scatter.hpp"
#include "view/gfx/shapes.hpp"

namespace broadside::view {
namespace {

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

void draw_pyre(const Canvas& canvas, const Moment& moment, ShipId id) {
    const Stance stance = moment.stance(id);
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
