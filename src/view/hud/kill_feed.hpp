#pragma once

#include "view/gfx/text.hpp"
#include "view/moment.hpp"

namespace broadside::view {

/// The last few sinkings, and the storm's coming.
class KillFeed {
public:
    /// Call once a tick.
    void observe(wire::Tick tick, std::span<const world::Event> events);

    /// The oldest line is at `top`, and newer ones run from it toward the middle of the screen, past any `prompts`.
    void draw(const Canvas& canvas, Point top, Align align, const Moment& moment, std::span<const Rect> prompts) const;

private:
    std::vector<world::Event> news_;
};

} // namespace broadside::view
