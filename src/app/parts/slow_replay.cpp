#include "app/parts/slow_replay.hpp"

#include "app/parts/wording.hpp"

namespace broadside::app {
namespace {

/// The end of a round is seen as it happens for this long.
constexpr wire::Tick live_part = 56;
/// A replay with less of the interval than this would be a flicker.
constexpr wire::Tick shortest_replay = wire::seconds(1);
constexpr wire::Tick lead_in = 42;
constexpr int letterbox = 28;
constexpr int zoom = 2;

} // namespace

bool SlowReplay::is_due(const match::Timeline& timeline, const world::World& shown) {
    if (shown.phase != world::Phase::interval || shown.decided || timeline.sinkings().empty()) {
        return false;
    }
    const wire::Tick elapsed = timeline.setup().rules.interval - shown.phase_left;
    const wire::Tick since_sinking = shown.tick - timeline.sinkings().back().tick;
    return elapsed >= live_part && shown.phase_left >= shortest_replay && since_sinking <= elapsed + wire::seconds(2);
}

SlowReplay::SlowReplay(const std::shared_ptr<const match::Timeline>& timeline, view::BattleView& view)
    : view_(&view), footage_(timeline, view), sinking_(timeline->sinkings().back()),
      caption_(sinking_text(timeline->setup(), sinking_)),
      outcome_("Round " + std::to_string(timeline->world().round) + ": " +
               verdict(timeline->setup().seats, timeline->setup().teams, timeline->world().round_winner)) {
    footage_.seek(sinking_.tick - lead_in);
    viewpoint_ = viewpoint_for(sinking_, world(), timeline->setup());
}

void SlowReplay::draw(const Canvas& canvas, view::Frame frame) const {
    frame.players = {};
    frame.watch = {.roam = viewpoint_};
    frame.blend = footage_.blend(speed, frame.blend);
    frame.hud = false;
    frame.banners = false;
    view_->draw(canvas, frame);
    view::Image close_up(view::screen.width / zoom, (view::screen.height - 2 * letterbox) / zoom, Colour::ink);
    cut_out(canvas, *view_, viewpoint_, close_up);
    canvas.copy(enlarged(close_up, zoom), {0, letterbox});

    const Rect top{0, 0, view::screen.width, letterbox};
    const Rect bottom = top.moved({0, view::screen.height - letterbox});
    canvas.fill(top, Colour::ink);
    canvas.fill(bottom, Colour::ink);
    canvas.stamp(icon("play"), {14, 10}, world().tick / 8 % 2 == 0 ? Colour::red : Colour::red_dark);
    draw_text(canvas, {26, 10}, "Replay", bold_text(Colour::white));
    draw_text_in(canvas, top, outcome_, bold_text(Colour::gold, Align::centre));
    draw_text_in(canvas, bottom, caption_, bold_text(Colour::white, Align::centre));
}

} // namespace broadside::app
