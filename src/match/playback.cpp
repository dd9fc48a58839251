#include "match/playback.hpp"

namespace broadside::match {

Playback::Playback(std::shared_ptr<const Timeline> timeline)
    : timeline_(std::move(timeline)), now_(timeline_->keyframe_for(0)) {}

bool Playback::step() {
    if (at_end()) {
        messages_.clear();
        events_.clear();
        return false;
    }
    run_logged_tick(*timeline_, now_, messages_, events_);
    return true;
}

void Playback::seek(Tick tick) {
    const Moment& keyframe = timeline_->keyframe_for(tick);
    if (tick < now_.world.tick || keyframe.world.tick > now_.world.tick) {
        now_ = keyframe;
    }
    while (now_.world.tick < tick && step()) {
    }
    messages_.clear();
    events_.clear();
}

} // namespace broadside::match
