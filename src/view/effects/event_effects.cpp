#include "view/effects/effect_sprites.hpp"
#include "view/effects/effects.hpp"

#include <utility>

// Each `add` gives an effect, the tick of its birth, and its life in ticks.

namespace broadside::view {
namespace {

using world::Cause;
using world::EventKind;

constexpr Tones steel_splinters{Colour::navy, Colour::steel, Colour::gold};
constexpr Tones planks{Colour::timber, Colour::earth, Colour::sand_wet};

bool is_underwater(Cause cause) {
    return cause == Cause::torpedo || cause == Cause::mine;
}

} // namespace

void Effects::mark(const Moment& moment, const world::Event& event) {
    const Spot position = spot_of(event.position);
    switch (event.kind) {
    case EventKind::gun_fired: mark_gunfire(moment, event); break;
    case EventKind::hit: mark_hit(event); break;
    case EventKind::land_hit: mark_land_hit(moment, event); break;
    case EventKind::wall_broken: mark_breach(moment, event); break;
    case EventKind::torpedo_fired: ripples_.add({.position = position, .radius = 12}, tick_, 24); break;
    case EventKind::respawned: ripples_.add({.position = position, .radius = 50}, tick_, 50); break;
    case EventKind::crate_appeared: splash(position); break;
    case EventKind::crate_taken:
        debris_.add({.position = position, .range = 13, .pieces = 6, .tones = planks}, tick_, 36);
        ripples_.add({.position = position, .radius = 20}, tick_, 30);
        break;
    case EventKind::splash:
        if (event.cause == Cause::shell) {
            splash(position);
        } else {
            ripples_.add({.position = position, .radius = 10}, tick_, 40);
        }
        break;
    case EventKind::magazine_blew:
        explode(position, 24);
        explode(position - Spot{0, 18}, 16, 7);
        debris_.add({.position = position, .range = 46, .pieces = 16, .tones = steel_splinters}, tick_, 80);
        ripples_.add({.position = position, .radius = 62}, tick_, 45);
        break;
    default: break;
    }
}

void Effects::mark_gunfire(const Moment& moment, const world::Event& event) {
    const ShipModel& model = model_of(moment.setup.seat(event.ship).ship_class);
    const Spot aim = direction(event.direction);
    const Spot muzzle = spot_of(event.position) + aim * (model.barrel_length + 4);
    // The blast flattens the water under the muzzle.
    ripples_.add({.position = muzzle + aim * 3, .radius = model.barrel_length * 1.8F}, tick_, 16);
    for (const float thrown : {0.4F, 1.0F, 1.6F}) {
        puffs_.add({.position = muzzle - Spot{0, freeboard},
                    .push = aim * (model.barrel_length * thrown),
                    .radius = model.turret_radius * mix(0.9F, 1.3F, thrown),
                    .grey = pale_smoke},
                   tick_ + 1, 32);
    }
}

void Effects::mark_hit(const world::Event& event) {
    const Spot position = spot_of(event.position);
    const Tones livery = tones_of(event.ship);
    if (is_underwater(event.cause)) {
        explode(position, 13);
        spout(position);
        debris_.add({.position = position, .range = 30, .pieces = 9, .tones = steel_splinters}, tick_, 60);
    } else if (event.cause == Cause::shell) {
        const Tones splinters{Colour::navy, livery.mid, Colour::gold};
        explode(position - Spot{0, freeboard}, 7);
        debris_.add({.position = position, .range = 17, .pieces = 4, .tones = splinters}, tick_, 40);
    } else if (event.cause == Cause::ram) {
        explode(position, 5);
        splash(position + scatter_at(position).within(7));
        debris_.add({.position = position, .range = 22, .pieces = 7, .tones = livery}, tick_, 45);
    } else {
        splash(position + scatter_at(position).within(12));
    }
}

void Effects::mark_land_hit(const Moment& moment, const world::Event& event) {
    const Spot position = spot_of(event.position);
    const Cell struck = cell_at(event.position + towards(event.direction, pixels(1)));
    explode(position, is_underwater(event.cause) ? 11.0F : 7.0F);
    debris_.add({.position = position, .range = 14, .pieces = 5, .tones = rubble_of(*moment.setup.chart, struck)},
                tick_, 40);
    if (is_underwater(event.cause)) {
        spout(position);
    }
}

void Effects::mark_breach(const Moment& moment, const world::Event& event) {
    const Spot position = spot_of(event.position);
    const Tones rubble = rubble_of(*moment.setup.chart, cell_at(event.position));
    // One shot breaks several cells.
    if (std::exchange(last_breach_, tick_) != tick_) {
        explode(position - Spot{0, 3}, 11);
    }
    debris_.add({.position = position, .range = 22, .pieces = 6, .tones = rubble}, tick_, 55);
    ripples_.add({.position = position, .radius = 16}, tick_ + 6, 45);
    puffs_.add({.position = position, .push = scatter_at(position).within(6), .radius = 4.4F, .grey = pale_smoke},
               tick_, 50);
}

} // namespace broadside::view
