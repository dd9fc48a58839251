#include "view/effects/effects.hpp"

namespace broadside::view {

Tones rubble_of(const sea::Chart& chart, Cell cell) {
    using enum sea::Tile;
    constexpr Tones spray{Colour::ice_side, Colour::ice_top, Colour::white};
    constexpr Tones masonry{Colour::stone_shadow, Colour::stone, Colour::stone_sunlit};
    constexpr Tones ice_shards{Colour::ice_keel, Colour::ice_top, Colour::white};
    constexpr Tones clods{Colour::timber, Colour::earth, Colour::sand_wet};
    switch (chart.contains(cell) ? chart.tiles()[cell] : water) {
    case water:
    case reef: return spray;
    case ice: return ice_shards;
    case sandbank:
    case land:
    case tree:
    case hill: return chart.biome() == sea::Biome::arctic ? ice_shards : clods;
    default: return masonry;
    }
}

void Effects::observe(const Moment& moment, std::span<const world::Event> events) {
    tick_ = moment.world.tick - 1;
    polar_ = moment.setup.chart->biome() == sea::Biome::arctic;
    const auto expire = [this](auto&... swarms) { (swarms.expire(tick_), ...); };
    expire(slicks_, tracks_, ripples_, splashes_, geysers_, puffs_, blasts_, debris_);
    for (const world::Event& event : events) {
        mark(moment, event);
    }
    for (const ShipId id : moment.setup.ships()) {
        if (moment.afloat(id)) {
            trail_smoke(moment, id);
            scrape(moment, id);
        } else {
            founder(moment, id);
        }
    }
    trail_torpedoes(moment.world);
}

void Effects::explode(Spot position, float radius, wire::Tick delay) {
    const Blast blast{position, radius};
    blasts_.add(blast, tick_ + delay, blast.life());
}

void Effects::splash(Spot position, wire::Tick delay) {
    splashes_.add({position, polar_}, tick_ + delay, 36);
    ripples_.add({.position = position, .radius = 15}, tick_ + delay, 56);
}

void Effects::spout(Spot position) {
    geysers_.add({position, polar_}, tick_ + 2, 52);
    ripples_.add({.position = position, .radius = 40}, tick_, 55);
}

Scatter Effects::scatter_at(Spot position) const {
    return Scatter(seed_of(tick_, position));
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

void Effects::draw_smoke_and_spray(const Canvas& canvas, const Moment& moment) const {
    puffs_.draw(canvas, moment.now());
    blasts_.draw(canvas, moment.now(), &Blast::draw_smoke);
    splashes_.draw(canvas, moment.now());
    geysers_.draw(canvas, moment.now());
}

void Effects::draw_in_air(const Canvas& canvas, const Moment& moment) const {
    debris_.draw(canvas, moment.now());
    blasts_.draw(canvas, moment.now());
}

} // namespace broadside::view
