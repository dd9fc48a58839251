#pragma once

#include "match/timeline.hpp"
#include "session/node.hpp"

namespace broadside::match {

/// The confirmed world run on to now, with the messages that have come and other ships carried forward.
class Prediction {
public:
    /// Starts again from the confirmed world and runs to `tick`. `confirmed` are the events confirmed since last time.
    void rebuild(const Timeline& timeline, const session::Node& node, Tick tick, const world::Events& confirmed);

    /// Runs one tick more.
    void extend(const Timeline& timeline, const session::Node& node);

    [[nodiscard]] const world::World& world() const { return world_; }

    /// The events since `rebuild` that were never reported before.
    [[nodiscard]] const world::Events& news() const { return news_; }

private:
    void report(const world::Events& events);

    world::World world_;
    world::Events news_;
    /// Those reported whose tick could still be run again.
    world::Events reported_;
    wire::PlayMessages messages_;
    world::Events stepped_;
};

} // namespace broadside::match
