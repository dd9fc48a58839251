#include "app/shell/backdrop.hpp"

#include "match/plan.hpp"

namespace broadside::app {
namespace {

/// Long enough for wakes to form and guns to bear.
constexpr wire::Tick head_start = wire::seconds(2);

} // namespace

Backdrop::Backdrop(std::uint64_t seed, sea::Biome biome)
    : match_(match::make_setup({.sea = {seed, sea::Size::small, biome}}, {})), view_(match_.timeline()->setup()) {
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
