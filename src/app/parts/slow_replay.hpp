#pragma once

#include "app/parts/footage.hpp"
#include "app/ui/drawing.hpp"

namespace broadside::app {

/// The sinking that ended a round, shown again close up and at half speed while the next round waits.
class SlowReplay {
public:
    /// Whether the interval has come to the point where a replay fills the rest of it, and there is one to show.
    static bool is_due(const match::Timeline& timeline, const world::World& shown);

    /// Takes over `view`, which must outlive it.
    SlowReplay(const std::shared_ptr<const match::Timeline>& timeline, view::BattleView& view);

    world::Events tick() { return footage_.play(speed); }
    void draw(const Canvas& canvas, view::Frame frame) const;

    [[nodiscard]] const world::World& world() const { return footage_.playback().world(); }

private:
    static constexpr Footage::Speed speed = Footage::real_time / 2;

    view::BattleView* view_;
    Footage footage_;
    world::Event sinking_;
    Vec viewpoint_;
    std::string caption_;
    std::string outcome_;
};

} // namespace broadside::app
