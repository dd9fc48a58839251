#pragma once

#include "crew/controls.hpp"
#include "crew/handling.hpp"

namespace broadside::crew {

/// The ship's share of getting clear of the hulls that it overlaps. The lighter ship gives more ground.
Vec fend_off(const Aboard& aboard);

/// Sails one ship. It keeps a finer pose than the wire can carry, and resets it only when the world disagrees.
class Helm {
public:
    Helm() = default;
    Helm(Telegraph telegraph, std::int32_t rudder) : telegraph_(telegraph), rudder_(rudder) {}

    /// Works the telegraph and the rudder, which answer even while the ship waits for a round to begin.
    void take_orders(const world::Rules& rules, const Controls& controls);

    /// Moves the ship one tick on, and returns where it is as the wire will say it.
    world::Pose sail(const Aboard& aboard, Vec shove);

    [[nodiscard]] Telegraph telegraph() const { return telegraph_; }
    [[nodiscard]] std::int32_t rudder() const { return rudder_; }
    [[nodiscard]] bool aground() const { return head_on_.has_value(); }
    /// Aground, and not merely sliding along the shore.
    [[nodiscard]] bool brought_up() const;
    /// How hard the ship has lately been turning.
    [[nodiscard]] Percent heel() const;

private:
    [[nodiscard]] bool driving_ashore() const { return head_on_ && *head_on_ * way_ > 0; }
    [[nodiscard]] bool close_inshore() const;
    void ring(const Controls& controls);
    void pick_up(const Aboard& aboard);
    void gather_way(const Aboard& aboard);
    [[nodiscard]] Turn turn(const Aboard& aboard) const;
    bool try_move(const Aboard& aboard, Vec move, Turn turn, Distance tolerance);
    void feel_shore(const sea::Contact& contact);

    Telegraph telegraph_ = Telegraph::half;
    std::int32_t lever_ = 0; ///< Which way the telegraph is being pushed.
    Tick lever_held_ = 0;
    std::int32_t rudder_ = 0;

    // These are in fine units, 256 to the usual one.
    Vec position_;
    Vec velocity_;
    Speed way_ = 0; ///< Through the water, along the keel.
    std::int32_t heel_ = 0;

    Angle heading_;
    /// How squarely land met the bow just now, if it did; negative if it was astern.
    std::optional<Percent> head_on_;
    std::int32_t swing_ = 0; ///< The way that land turns the ship: 1 for clockwise, or -1.
    Tick since_touch_ = 0;
    std::optional<world::Pose> reported_;
};

} // namespace broadside::crew
