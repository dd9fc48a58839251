#pragma once

#include "match/timeline.hpp"

namespace broadside::match {

/// A place in a timeline that can move either way. The timeline may still be growing.
/// It serves the replay viewer, the slow replays of sinkings, and spectators.
class Playback {
public:
    /// Starts at tick 0.
    explicit Playback(std::shared_ptr<const Timeline> timeline);

    /// Runs one tick. False, with no events, at the timeline's end.
    bool step();

    /// Goes to where `tick` ticks have run, or as near as the timeline allows. Leaves no events.
    void seek(Tick tick);

    [[nodiscard]] const Timeline& timeline() const { return *timeline_; }
    [[nodiscard]] const world::World& world() const { return now_.world; }
    [[nodiscard]] Tick tick() const { return now_.world.tick; }
    [[nodiscard]] bool at_end() const { return tick() >= timeline_->ticks(); }

    /// Of the last step.
    [[nodiscard]] const world::Events& events() const { return events_; }
    [[nodiscard]] wire::TickMessages messages() const { return messages_; }

private:
    std::shared_ptr<const Timeline> timeline_;
    Moment now_;
    wire::PlayMessages messages_;
    world::Events events_;
};

} // namespace broadside::match
