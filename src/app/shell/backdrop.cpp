#include "app/shell/backdrop.hpp"

#include "match/plan.hpp"

namespace broadside::app {
namespace {

/// Long enough for wakes to form and guns to bear.
constexpr wire::Tick head_start = wire::seconds(2);
constexpr std::uint64_t seas_to_choose_from = 4;

std::int32_t clutter_behind_logo(const sea::Chart& chart) {
    constexpr Cell first{15, 2};
    constexpr Cell last{64, 15};
    std::int32_t clutter = 0;
    for (std::int32_t y = first.y; y <= last.y; ++y) {
        for (std::int32_t x = first.x; x <= last.x; ++x) {
            clutter += chart.tiles().at({x, y}) == sea::Tile::water ? 0 : 1;
        }
    }
    return clutter;
}

/// Of a few seas, the one that hides least of itself behind the logo.
world::Setup backdrop_setup(std::uint64_t seed, sea::Biome biome) {
    std::optional<world::Setup> best;
    for (std::uint64_t offset = 0; offset < seas_to_choose_from; ++offset) {
        world::Setup setup = match::make_setup({.sea = {seed + offset, sea::Size::small, biome}}, {});
        if (!best || clutter_behind_logo(*setup.chart) < clutter_behind_logo(*best->chart)) {
            best = std::move(setup);
        }
    }
    return *best;
}

} // namespace

Backdrop::Backdrop(std::uint64_t seed, sea::Biome biome)
    : match_(backdrop_setup(seed, biome)), view_(match_.timeline()->setup()) {
    while (match_.shown().clock < head_start && !spent()) {
        tick();
    }
}

void Backdrop::tick() {
    match_.advance({});
    view_.observe(match_.shown(), match_.events());
}

void Backdrop::draw(const view::Canvas& canvas, float blend) {
    view_.draw(canvas,
               {.blend = blend, .hud = false, .pennants = false, .banners = false, .shake = false, .flash = false});
}

} // namespace broadside::app
