#include "app/parts/footage.hpp"

#include "app/ui/drawing.hpp"

namespace broadside::app {
namespace {

/// How long the view remembers.
constexpr wire::Tick run_up = 120;

} // namespace

Footage::Footage(std::shared_ptr<const match::Timeline> timeline, view::BattleView& view)
    : playback_(std::move(timeline)), view_(&view) {}

void Footage::seek(wire::Tick tick) {
    const wire::Tick target = std::clamp(tick, 0, playback_.timeline().ticks());
    playback_.seek(std::max(0, target - run_up));
    view_->reset();
    view_->observe(playback_.world(), {});
    while (playback_.tick() < target && step()) {
    }
    progress_ = 0;
}

bool Footage::step() {
    if (!playback_.step()) {
        return false;
    }
    view_->observe(playback_.world(), playback_.events());
    return true;
}

world::Events Footage::play(Speed speed) {
    world::Events happened;
    for (progress_ += speed; progress_ >= real_time; progress_ -= real_time) {
        if (step()) {
            happened.insert(happened.end(), playback_.events().begin(), playback_.events().end());
        }
    }
    return happened;
}

float Footage::blend(Speed speed, float real_blend) const {
    if (speed > real_time || playback_.at_end()) {
        return 1;
    }
    return std::min(1.0F, (static_cast<float>(progress_) + static_cast<float>(speed) * real_blend) / real_time);
}

Vec viewpoint_for(const world::Event& sinking, const world::World& world, const world::Setup& setup) {
    constexpr Distance furthest_lean = pixels(34);
    if (!setup.has(sinking.by)) {
        return sinking.position;
    }
    const Vec halfway = (world.ship(sinking.by).pose.position - sinking.position) / 2;
    return sinking.position + with_length(halfway, std::min(length(halfway), furthest_lean));
}

void cut_out(const view::Canvas& canvas, const view::BattleView& view, Vec place, view::Image& detail) {
    // The view stops at the chart's edges, so the place need not be in its middle.
    const view::Point wanted = centred(detail, picture_point(place, view.centre()));
    const view::Point corner{std::clamp(wanted.x, 0, view::screen.width - detail.width()),
                             std::clamp(wanted.y, 0, view::screen.height - detail.height())};
    const view::Rect seen = intersection(detail.bounds().moved(corner), canvas.bounds());
    for (int y = seen.y; y < seen.bottom(); ++y) {
        std::copy_n(canvas.address({seen.x, y}), seen.width, detail.row(y - corner.y) + seen.x - corner.x);
    }
}

} // namespace broadside::app
