#include "app/shell/backdrop.hpp"

#include "assets/assets.hpp"
#include "match/plan.hpp"
#include "sea/chart_text.hpp"

namespace broadside::app {
namespace {

/// Long enough for wakes to form and guns to bear.
constexpr wire::Tick head_start = wire::seconds(2);

/// A sea composed to frame the logo and the menu. In a deathmatch it is never empty, and no storm hides it.
world::Setup backdrop_setup(std::uint64_t seed) {
    match::Plan plan{.sea = {.seed = seed}, .mode = world::Mode::deathmatch, .time_limit = wire::seconds(600)};
    plan.chart = std::make_shared<const sea::Chart>(sea::chart_from_text(assets::file("scenery/title_sea.txt")));
    return match::make_setup(plan, {});
}

} // namespace

Backdrop::Backdrop(std::uint64_t seed) : match_(backdrop_setup(seed)), view_(match_.timeline()->setup()) {
    while (match_.shown().clock < head_start) {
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
