#pragma once

#include "crew/bot/lookout.hpp"
#include "crew/bot/navigator.hpp"

namespace broadside::crew {

/// Decides whom a bot fights and where it wants to go.
class Tactics {
public:
    Tactics(const sea::Chart& chart, const Temper& temper) : temper_(temper), navigator_(chart) {}

    /// The course that it would steer in open water.
    Course plan(const Aboard& aboard, const world::Readout& readout);

    [[nodiscard]] ShipId target() const { return target_; }

private:
    Angle heading(const Aboard& aboard, const world::Readout& readout);
    Angle fight(const Aboard& aboard, const world::Readout& readout);
    [[nodiscard]] Angle circle(const Aboard& aboard, world::Circle ring) const;
    void choose_side(const Aboard& aboard);

    Temper temper_;
    Navigator navigator_;
    Tick next_review_ = 0;
    ShipId target_{};
    std::optional<world::Circle> errand_;
    bool clockwise_ = true; ///< Round the target, which then lies to starboard.
};

} // namespace broadside::crew
