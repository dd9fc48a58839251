#pragma once

#include "crew/controls.hpp"
#include "crew/grounding.hpp"

namespace broadside::crew {

/// Sails one ship. It keeps a finer pose than the wire can carry, and resets it only when the world disagrees.
/// A copy sails exactly as the original would, which lets a bot rehearse.
class Helm {
public:
    /// Works the telegraph and the rudder, which answer even while the ship waits for a round to begin.
    void take_orders(const world::Rules& rules, const Controls& controls);

    /// Moves the ship one tick on, and returns where it is as the wire will say it.
    world::Pose sail(const Aboard& aboard, Vec shove);

    [[nodiscard]] Telegraph telegraph() const { return telegraph_; }
    [[nodiscard]] std::int32_t rudder() const { return rudder_; }
    [[nodiscard]] bool touching_land() const { return head_on_.has_value(); }
    /// Driving into land, and not merely sliding along the shore.
    [[nodiscard]] bool aground() const;
    /// How hard the ship has lately been turning.
    [[nodiscard]] Percent heel() const;

private:
    [[nodiscard]] bool driving_ashore() const { return head_on_ && *head_on_ * way_ > 0; }
    [[nodiscard]] bool close_inshore() const;
    void ring(const Controls& controls);
    void pick_up(const Aboard& aboard);
    void gather_way(const Aboard& aboard);
    [[nodiscard]] Turn turn(const Aboard& aboard) const;
    void make_way(const Aboard& aboard, Vec move, Turn turn);
    void mind_swing(Turn wanted, Turn made);
    bool try_move(const Aboard& aboard, Vec move, Turn turn);
    void feel_shore(Vec outward);

    Telegraph telegraph_ = Telegraph::half;
    std::int32_t lever_ = 0; ///< Which way the telegraph is being pushed.
    Tick lever_held_ = 0;
    std::int32_t rudder_ = 0;

    // These are in fine units.
    FinePose pose_;
    Vec velocity_;
    Speed way_ = 0; ///< Through the water, along the keel.
    std::int32_t heel_ = 0;

    /// How squarely land met the bow just now, if it did; negative if it was astern.
    std::optional<Percent> head_on_;
    std::int32_t swing_ = 0; ///< The way that land turns the ship: 1 for clockwise, or -1.
    Tick balked_ = 0;        ///< How long it has lately been unable to turn that way.
    Tick since_touch_ = 0;
    std::optional<world::Pose> reported_;
};

} // namespace broadside::crew
