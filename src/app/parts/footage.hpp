#pragma once

#include "match/playback.hpp"
#include "view/battle_view.hpp"

namespace broadside::app {

/// A recorded match played into a view, at any speed and from any moment.
class Footage {
public:
    /// In quarters of real time.
    using Speed = int;
    static constexpr Speed real_time = 4;

    /// `view` must outlive the footage, and be of the timeline's setup.
    Footage(std::shared_ptr<const match::Timeline> timeline, view::BattleView& view);

    /// The picture comes complete with the wakes and smoke of that moment.
    void seek(wire::Tick tick);

    /// Runs one tick of the match. False at its end.
    bool step();

    /// Passes one tick of real time, and returns what happened in it.
    world::Events play(Speed speed);

    /// For `view::Frame`, given how far the present is into its tick.
    [[nodiscard]] float blend(Speed speed, float real_blend) const;

    [[nodiscard]] const match::Playback& playback() const { return playback_; }

private:
    match::Playback playback_;
    view::BattleView* view_;
    Speed progress_ = 0; ///< Towards the next tick.
};

/// A place to look from that has a sinking in view, and her attacker too if it was near.
Vec viewpoint_for(const world::Event& sinking, const world::World& world, const world::Setup& setup);

/// Fills `detail` with the part of `canvas` round a place on the sea. `view` must have just drawn there.
void cut_out(const view::Canvas& canvas, const view::BattleView& view, Vec place, view::Image& detail);

} // namespace broadside::app
