#include "app/parts/projector.hpp"

#include "app/parts/wording.hpp"

namespace broadside::app {
namespace {

constexpr Footage::Speed slowest = Footage::real_time / 4;
constexpr Footage::Speed fastest = Footage::real_time * 16;
/// Any faster, and the guns would be one long roar.
constexpr Footage::Speed fastest_heard = Footage::real_time * 2;
constexpr wire::Tick sinking_lead_in = wire::seconds(3);
/// Going back this soon after arriving at a sinking means the one before it.
constexpr wire::Tick second_thoughts = wire::seconds(1);

} // namespace

Projector::Projector(const std::shared_ptr<const match::Timeline>& timeline)
    : view_(timeline->setup()), footage_(timeline, view_) {}

world::Events Projector::tick() {
    const world::Events events = paused_ ? world::Events() : footage_.play(speed_);
    paused_ = paused_ || playback().at_end();
    return speed_ <= fastest_heard ? events : world::Events();
}

void Projector::draw(const view::Canvas& canvas, view::Frame frame) {
    frame.watch = watch_;
    frame.blend = paused_ ? 1 : footage_.blend(speed_, frame.blend);
    frame.shake = frame.shake && !paused_;
    view_.draw(canvas, frame);
}

void Projector::toggle_pause() {
    paused_ = !paused_;
    if (!paused_ && playback().at_end()) {
        seek(0);
    }
}

void Projector::step(int direction) {
    paused_ = true;
    if (direction > 0) {
        footage_.step();
    } else {
        seek(playback().tick() - 1);
    }
}

void Projector::change_speed(int step) {
    speed_ = std::clamp(step > 0 ? speed_ * 2 : speed_ / 2, slowest, fastest);
}

void Projector::go_to_sinking(int direction) {
    const wire::Tick now = playback().tick();
    std::optional<wire::Tick> target;
    for (const world::Event& sinking : playback().timeline().sinkings()) {
        const wire::Tick start = std::max(0, sinking.tick - sinking_lead_in);
        if (direction > 0 ? start > now && !target : start < now - (paused_ ? 0 : second_thoughts)) {
            target = start;
        }
    }
    if (target || direction < 0) {
        seek(target.value_or(0));
    }
}

void Projector::change_camera(int step) {
    const int roam = static_cast<int>(playback().timeline().setup().seats.size()) + 1;
    const int current = roaming() ? roam : static_cast<int>(watch_.follow);
    const int next = (current + step + roam + 1) % (roam + 1);
    watch_ = next == roam ? view::Watch{.roam = centre()} : view::Watch{.follow = static_cast<wire::ShipId>(next)};
}

void Projector::pan(Vec by) {
    const Vec extent = playback().timeline().setup().chart->extent();
    const auto within_chart = [](Distance place, Distance size, int view) {
        const Distance margin = std::min(pixels(view), size) / 2;
        return std::clamp(place, margin, size - margin);
    };
    const Vec wanted = watch_.roam.value_or(centre()) + by;
    watch_ = {.roam = Vec{within_chart(wanted.x, extent.x, view::screen.width),
                          within_chart(wanted.y, extent.y, view::screen.height)}};
}

std::string Projector::speed_text() const {
    if (speed_ < Footage::real_time) {
        return speed_ == slowest ? "0.25x" : "0.5x";
    }
    return std::to_string(speed_ / Footage::real_time) + "x";
}

std::string Projector::camera_text() const {
    return roaming() ? "Roam" : camera_subject(playback().timeline().setup(), watch_.follow);
}

} // namespace broadside::app
