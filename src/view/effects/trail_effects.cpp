#include "view/effects/effect_sprites.hpp"
#include "view/effects/effects.hpp"

// Each `add` gives an effect, the tick of its birth, and its life in ticks.

namespace broadside::view {
namespace {

constexpr float smoking_health = 0.55F;
constexpr Spot funnel_height{0, 7};
constexpr wire::Tick slick_life = wire::seconds(25);
constexpr wire::Tick track_stretch = 3;

} // namespace

void Effects::trail_smoke(const Moment& moment, ShipId id) {
    const world::Ship& ship = moment.world.ship(id);
    const Stance stance = moment.stance(id);
    const Spot way = direction(stance.heading) * stance.speed;
    Scatter scatter = scatter_at(stance.position);

    // Burning compartments take turns, so that many fires make no more smoke than one.
    FixedList<std::size_t, world::compartment_count> fires;
    for (std::size_t index = 0; index < world::compartment_count; ++index) {
        if (ship.compartments[index].burning()) {
            fires.push_back(index);
        }
    }
    if (!fires.empty() && tick_ % 2 == 0) {
        const std::size_t fire = fires[static_cast<std::size_t>(tick_ / 2) % fires.size()];
        puffs_.add({.position = stance.place(compartment_on_deck(moment.setup.hull(id), fire)) - funnel_height,
                    .push = way * 17 + scatter.within(4),
                    .radius = scatter.between(5, 7.5F),
                    .grey = soot},
                   tick_, 70);
    } else if (fires.empty() && moment.health(id) < smoking_health && tick_ % 3 == 0) {
        const float exhaust = model_of(moment.setup.seat(id).ship_class).exhaust;
        puffs_.add({.position = stance.place({exhaust, 0}) - funnel_height,
                    .push = way * 8 + scatter.within(3),
                    .radius = scatter.between(3.2F, 4.4F),
                    .grey = moment.health(id) < smoking_health / 2 ? soot + 1 : grey_smoke},
                   tick_, 48);
    }
    if (ship.boost > 0 && tick_ % 2 == 0) {
        const Spot stern = stance.place({-half_length_of(moment.setup.hull(id)), 0});
        puffs_.add({.position = stern, .push = scatter.within(7), .radius = 3.8F, .grey = steam}, tick_, 20);
    }
}

void Effects::scrape(const Moment& moment, ShipId id) {
    constexpr float slowest_scrape = 0.15F;
    const std::optional<Shore>& shore = moment.vessel(id).shore();
    if (!shore) {
        return;
    }
    const Tones rubble = rubble_of(*moment.setup.chart, shore->cell);
    if (shore->shock > 0) {
        for (const float side : {-8.0F, 8.0F}) {
            splash(shore->point + shore->seaward * 2 + starboard_of(shore->seaward) * side);
        }
        debris_.add({.position = shore->point, .range = 12 + 12 * shore->shock, .pieces = 9, .tones = rubble}, tick_,
                    42);
    } else if (tick_ % 7 == 0 && std::abs(moment.stance(id).speed) > slowest_scrape) {
        debris_.add({.position = shore->point, .range = 9, .pieces = 2, .tones = rubble}, tick_, 22);
    }
}

void Effects::founder(const Moment& moment, ShipId id) {
    const wire::Tick age = moment.vessel(id).ticks_wrecked();
    const Stance stance = moment.stance(id);
    const float bow = half_length_of(moment.setup.hull(id));
    if (age == 1) {
        explode(stance.position, 13 + bow * 0.3F);
        explode(stance.place({-bow * 0.6F, 0}), 11, 12);
        explode(stance.place({bow * 0.55F, 0}), 9, 24);
        debris_.add({.position = stance.position, .range = 42, .pieces = 14, .tones = tones_of(id)}, tick_, 80);
        ripples_.add({.position = stance.position, .radius = 58}, tick_, 50);
    } else if (age == sinking_ticks / 5) {
        slicks_.add({.position = stance.position, .keel = direction(stance.heading) * bow}, tick_, slick_life);
    } else if (age == sinking_ticks - 10) {
        splash(stance.place({bow * 0.9F, 0}));
        ripples_.add({.position = stance.place({bow * 0.8F, 0}), .radius = 34}, tick_, 70);
    } else if (age < sinking_ticks * 3 / 4 && age % 3 == 0) {
        Scatter scatter = scatter_at(stance.position);
        const float along = mix(-bow * 0.3F, bow * 0.3F, share_of(age, sinking_ticks));
        puffs_.add({.position = stance.place({along, 0}) - funnel_height,
                    .push = scatter.within(6),
                    .radius = scatter.between(4.5F, 7.5F),
                    .grey = age < sinking_ticks / 2 ? soot : pale_smoke},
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

} // namespace broadside::view
