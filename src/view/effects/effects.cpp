#include "view/effects/effects.hpp"

#include "view/effects/scatter.hpp"
#include "view/ships/ship_model.hpp"

#include <utility>

namespace broadside::view {
namespace {

using world::Cause;
using world::EventKind;

constexpr int soot = 0;
constexpr int grey_smoke = 2;
constexpr int pale_smoke = 4;
constexpr float smoking_health = 0.55F;
constexpr wire::Tick slick_life = wire::seconds(25);
constexpr wire::Tick track_stretch = 3;

constexpr Tones steel_splinters{Colour::navy, Colour::steel, Colour::gold};
constexpr Tones masonry{Colour::stone_shadow, Colour::stone, Colour::stone_sunlit};
constexpr Tones ice_shards{Colour::ice_keel, Colour::ice_top, Colour::white};
constexpr Tones clods{Colour::timber, Colour::earth, Colour::sand_wet};

bool is_polar(const Moment& moment) {
    return moment.setup.chart->biome() == sea::Biome::arctic;
}

bool is_underwater(Cause cause) {
    return cause == Cause::torpedo || cause == Cause::mine;
}

Scatter scatter_for(wire::Tick tick, Spot position) {
    return Scatter(static_cast<std::uint64_t>(tick * std::int64_t{4099} + nearest(position.x * 7 + position.y)));
}

} // namespace

void Effects::observe(const Moment& moment, std::span<const world::Event> events) {
    tick_ = moment.world.tick - 1;
    const auto expire = [this](auto&... swarms) { (swarms.expire(tick_), ...); };
    expire(slicks_, tracks_, ripples_, splashes_, puffs_, blasts_, debris_, captions_);
    for (const world::Event& event : events) {
        mark(moment, event);
    }
    for (const ShipId id : moment.setup.ships()) {
        moment.afloat(id) ? trail_smoke(moment, id) : founder(moment, id);
    }
    trail_torpedoes(moment.world);
}

void Effects::mark(const Moment& moment, const world::Event& event) {
    const Spot position = spot_of(event.position);
    switch (event.kind) {
    case EventKind::gun_fired: mark_gunfire(moment, event); break;
    case EventKind::hit: mark_hit(moment, event); break;
    case EventKind::wall_broken: mark_breach(moment, event); break;
    case EventKind::crate_taken: mark_crate(event); break;
    case EventKind::torpedo_fired: ripples_.add({position, 9}, tick_, 24); break;
    case EventKind::crate_appeared: splash(moment, position); break;
    case EventKind::respawned: ripples_.add({position, 50}, tick_, 50); break;
    case EventKind::splash:
        event.cause == Cause::shell ? splash(moment, position) : ripples_.add({position, 10}, tick_, 40);
        break;
    case EventKind::land_hit:
        explode(position, is_underwater(event.cause) ? 13.0F : 7.0F);
        debris_.add({position, 14, 5, is_polar(moment) ? ice_shards : clods}, tick_, 40);
        break;
    case EventKind::magazine_blew:
        explode(position, 24);
        explode(position - Spot{0, 16}, 15, 7);
        debris_.add({position, 46, 16, steel_splinters}, tick_, 80);
        ripples_.add({position, 62}, tick_, 45);
        break;
    default: break;
    }
}

void Effects::mark_gunfire(const Moment& moment, const world::Event& event) {
    const ShipModel& model = model_of(moment.setup.seat(event.ship).ship_class);
    const Spot aim = direction(event.direction);
    const Spot muzzle = spot_of(event.position) + aim * (model.barrel_length + 3) - Spot{0, freeboard};
    for (const float thrown : {0.5F, 1.2F}) {
        puffs_.add(
            {muzzle, aim * (model.barrel_length * thrown), model.turret_radius * mix(0.7F, 1.1F, thrown), pale_smoke},
            tick_ + 3, 30);
    }
}

void Effects::mark_hit(const Moment& moment, const world::Event& event) {
    const Spot position = spot_of(event.position);
    Scatter scatter = scatter_for(tick_, position);
    if (is_underwater(event.cause)) {
        explode(position, 16);
        ripples_.add({position, 38}, tick_, 45);
        debris_.add({position, 30, 9, steel_splinters}, tick_, 60);
        for (int column = 0; column < 4; ++column) {
            splash(moment, position + scatter.spoke(column, 4) * 13, 4 + 3 * column);
        }
    } else if (event.cause == Cause::shell) {
        explode(position - Spot{0, freeboard}, 7);
        debris_.add({position, 17, 4, {Colour::navy, tones_of(event.ship).mid, Colour::gold}}, tick_, 40);
    } else if (event.cause == Cause::ram) {
        explode(position, 5);
        splash(moment, position + scatter.within(7));
        debris_.add({position, 22, 7, tones_of(event.ship)}, tick_, 45);
    } else {
        splash(moment, position + scatter.within(12));
    }
}

void Effects::mark_breach(const Moment& moment, const world::Event& event) {
    const Spot position = spot_of(event.position);
    const bool ice = moment.setup.chart->tiles().at(cell_at(event.position)) == sea::Tile::ice;
    // One shot breaks several cells.
    if (std::exchange(last_breach_, tick_) != tick_) {
        explode(position - Spot{0, 3}, ice ? 8.0F : 11.0F);
    }
    debris_.add({position, 22, 6, ice ? ice_shards : masonry}, tick_, 55);
    ripples_.add({position, 16}, tick_ + 6, 45);
    billow(position, 5, 2, ice ? pale_smoke + 1 : pale_smoke - 1);
}

void Effects::mark_crate(const world::Event& event) {
    const Spot position = spot_of(event.position);
    debris_.add({position, 13, 6, clods}, tick_, 36);
    ripples_.add({position, 20}, tick_, 30);
    captions_.add({position + Spot{0, 22}, world::name_of(event.pickup), Colour::gold_light}, tick_, 70);
}

void Effects::trail_smoke(const Moment& moment, ShipId id) {
    const world::Ship& ship = moment.world.ship(id);
    const Stance stance = moment.stance(id);
    const Spot way = direction(stance.heading) * stance.speed;
    Scatter scatter = scatter_for(tick_, stance.position);

    // Burning compartments take turns, so that many fires make no more smoke than one.
    FixedList<std::size_t, world::compartment_count> fires;
    for (std::size_t index = 0; index < world::compartment_count; ++index) {
        if (ship.compartments[index].burning()) {
            fires.push_back(index);
        }
    }
    const Spot funnel = stance.place({model_of(moment.setup.seat(id).ship_class).exhaust, 0}) - Spot{0, 7};
    if (!fires.empty() && tick_ % 2 == 0) {
        const std::size_t fire = fires[static_cast<std::size_t>(tick_ / 2) % fires.size()];
        const Spot source = stance.place(compartment_on_deck(moment.setup.hull(id), fire)) - Spot{0, 7};
        const Spot push = way * 17 + scatter.within(4);
        puffs_.add({source, push, scatter.between(5, 7.5F), soot}, tick_, 70);
    } else if (fires.empty() && moment.health(id) < smoking_health && tick_ % 3 == 0) {
        const Spot push = way * 8 + scatter.within(3);
        const bool failing = moment.health(id) < smoking_health / 2;
        puffs_.add({funnel, push, scatter.between(2.8F, 4.4F), failing ? soot + 1 : grey_smoke}, tick_, 48);
    }
    if (ship.boost > 0 && tick_ % 2 == 0) {
        const Spot stern = stance.place({-half_length_of(moment.setup.hull(id)), 0});
        puffs_.add({stern, scatter.within(7), 3.2F, pale_smoke + 1}, tick_, 20);
    }
}

void Effects::founder(const Moment& moment, ShipId id) {
    const wire::Tick age = moment.vessel(id).ticks_wrecked();
    const Stance stance = moment.stance(id);
    const float bow = half_length_of(moment.setup.hull(id));
    Scatter scatter = scatter_for(tick_, stance.position);
    if (age == 1) {
        explode(stance.position, 11 + bow * 0.3F);
        explode(stance.place({-bow * 0.6F, 0}), 11, 12);
        explode(stance.place({bow * 0.55F, 0}), 9, 26);
        debris_.add({stance.position, 42, 14, tones_of(id)}, tick_, 80);
        ripples_.add({stance.position, 58}, tick_, 50);
    } else if (age == sinking_ticks / 5) {
        slicks_.add({stance.position, direction(stance.heading) * bow}, tick_, slick_life);
    } else if (age == sinking_ticks - 10) {
        splash(moment, stance.place({bow * 0.9F, 0}));
        ripples_.add({stance.place({bow * 0.8F, 0}), 34}, tick_, 70);
    } else if (age < sinking_ticks * 3 / 4 && age % 3 == 0) {
        const Spot source = stance.place({mix(-bow * 0.3F, bow * 0.3F, share_of(age, sinking_ticks)), 0});
        const Spot push = scatter.within(6);
        puffs_.add(
            {source - Spot{0, 6}, push, scatter.between(4.5F, 7.5F), age < sinking_ticks / 2 ? soot : pale_smoke},
            tick_, 80);
    }
}

void Effects::trail_torpedoes(const world::World& world) {
    for (const world::Projectile& torpedo : world.projectiles) {
        if (torpedo.munition == world::Munition::torpedo && torpedo.age > 0 && torpedo.age % track_stretch == 0) {
            const Spot run = spot_of(torpedo.velocity) * track_stretch;
            tracks_.add({spot_of(torpedo.position) - run, run}, tick_, 66);
        }
    }
}

void Effects::explode(Spot position, float radius, wire::Tick delay) {
    const wire::Tick life = nearest(14 + radius * 1.3F);
    blasts_.add({position, radius}, tick_ + delay, life);
    billow(position - Spot{0, radius * 0.4F}, radius * 0.48F, nearest(radius / 4), soot + 1, delay + life / 2);
}

void Effects::splash(const Moment& moment, Spot position, wire::Tick delay) {
    splashes_.add({position, is_polar(moment)}, tick_ + delay, 36);
    ripples_.add({position, 15}, tick_ + delay, 56);
}

void Effects::billow(Spot position, float radius, int puffs, int grey, wire::Tick delay) {
    Scatter scatter = scatter_for(tick_, position);
    for (int puff = 0; puff < puffs; ++puff) {
        const Spot spoke = scatter.spoke(puff, puffs) * radius;
        puffs_.add({position + spoke * 0.6F, spoke, radius * scatter.between(0.7F, 1.1F), grey}, tick_ + delay,
                   nearest(30 + radius * 4));
    }
}

void Effects::draw_on_water(const Canvas& canvas, const Moment& moment) const {
    const float now = moment.now();
    slicks_.draw(canvas, now);
    puffs_.draw(canvas, now, &Puff::draw_shadow);
    if (moment.flash) {
        blasts_.draw(canvas, now, &Blast::draw_glare);
    }
    ripples_.draw(canvas, now);
    tracks_.draw(canvas, now);
    slicks_.draw(canvas, now, &Slick::draw_wreckage);
}

void Effects::draw_smoke(const Canvas& canvas, const Moment& moment) const {
    puffs_.draw(canvas, moment.now());
}

void Effects::draw_in_air(const Canvas& canvas, const Moment& moment) const {
    splashes_.draw(canvas, moment.now());
    debris_.draw(canvas, moment.now());
    blasts_.draw(canvas, moment.now());
}

void Effects::draw_captions(const Canvas& canvas, const Moment& moment) const {
    captions_.draw(canvas, moment.now());
}

} // namespace broadside::view
