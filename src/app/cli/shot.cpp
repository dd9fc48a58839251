#include "app/cli/shot.hpp"

#include "match/playback.hpp"
#include "view/battle_view.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace broadside::app {
namespace {

/// Long enough for wakes, smoke and the kill feed to be as they were.
constexpr wire::Tick shot_run_up = wire::seconds(6);

} // namespace

view::Image draw_shot(const std::shared_ptr<const match::Timeline>& timeline, wire::Tick tick, wire::ShipId follow) {
    if (tick > timeline->ticks()) {
        require_sound(*timeline);
        throw std::runtime_error(fmt::format("--at {} is past the log's end, at tick {}", tick, timeline->ticks()));
    }
    const world::Setup& setup = timeline->setup();
    if (follow != wire::ShipId::none && !setup.has(follow)) {
        throw std::runtime_error(fmt::format("the match has no ship {}", static_cast<int>(follow)));
    }
    view::BattleView battle(setup);
    match::Playback playback(timeline);
    playback.seek(tick - shot_run_up);
    while (playback.tick() < tick && playback.step()) {
        battle.observe(playback.world(), playback.events());
    }
    view::Image image(view::screen.width, view::screen.height);
    battle.draw(view::Canvas(image), {.watch = {follow}});
    return image;
}

} // namespace broadside::app
