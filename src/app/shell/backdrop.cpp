#include "app/shell/backdrop.hpp"

#include "assets/assets.hpp"
#include "match/plan.hpp"
#include "sea/chart_text.hpp"

namespace broadside::app {
namespace {

/// Long enough for wakes to form and guns to bear.
constexpr wire::Tick head_start = wire::seconds(2);

/// The cells behind the title's logo, and behind its menu.
constexpr std::array<view::Rect, 2> hidden_water{{{15, 0, 50, 14}, {32, 25, 16, 20}}};

/// A sea composed to frame the logo and the menu.
std::string title_sea() {
    return std::string(assets::file("scenery/title_sea.txt"));
}

/// The sea as the bots know it: reefs that nobody sees keep them where they can be seen.
std::string with_hidden_reefs(std::string sea) {
    constexpr char open_water = '~';
    constexpr char reef = ':';
    const auto line_length = static_cast<std::ptrdiff_t>(sea.find('\n') + 1);
    for (const view::Rect area : hidden_water) {
        for (int y = area.y; y < area.bottom(); ++y) {
            const auto line = sea.begin() + y * line_length;
            std::replace(line + area.x, line + area.right(), open_water, reef);
        }
    }
    return sea;
}

world::Setup on_sea(world::Setup setup, std::string_view sea) {
    setup.chart = std::make_shared<const sea::Chart>(sea::chart_from_text(sea));
    return setup;
}

/// In a deathmatch the sea is never empty, and no storm hides it. Quick, weak guns keep shells in the air.
world::Setup backdrop_setup(std::uint64_t seed) {
    world::Setup setup{.seed = seed, .mode = world::Mode::deathmatch, .time_limit = wire::seconds(600)};
    setup.seats = match::seats_for({.sea = {.seed = seed}}, {});
    setup.rules.first_countdown = 1;
    for (world::ClassRules& rules : setup.rules.classes) {
        rules.crosses_reefs = 0;
        rules.gun_range *= 2;
        rules.gun_reload /= 2;
        rules.shell_damage /= 2;
    }
    return on_sea(setup, with_hidden_reefs(title_sea()));
}

} // namespace

Backdrop::Backdrop(std::uint64_t seed)
    : match_(backdrop_setup(seed)), view_(on_sea(match_.timeline()->setup(), title_sea())) {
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
