#pragma once

#include "crew/bot/lookout.hpp"
#include "crew/bot/navigator.hpp"

namespace broadside::crew {

/// Decides whom a bot fights and where it wants to go.
class Tactics {
public:
    Tactics(const sea::Chart& chart, const Temper& temper) : temper_(temper), navigator_(chart) {}

    /// The course that it would steer in open water.
    Course plan(const Aboard& aboard, const world::Readout& readout, bool torpedo_run);

    [[nodiscard]] ShipId target() const { return target_; }

private:
    Course manoeuvre(const Aboard& aboard, const world::Readout& readout, bool torpedo_run);
    Course fight(const Aboard& aboard, const world::Readout& readout, bool torpedo_run);
    [[nodiscard]] Course circle(const Aboard& aboard, world::Circle ring) const;
    void count_the_cost(const Aboard& aboard);
    void choose_side(const Aboard& aboard);

    Temper temper_;
    Navigator navigator_;
    Tick next_review_ = 0;
    ShipId target_{};
    std::optional<world::Circle> errand_;
    world::Damage hull_before_ = 0; ///< When it last chose to fight.
    std::int32_t torpedoes_before_ = 0;
    Tick withdraw_until_ = 0;
    bool clockwise_ = true; ///< Round the target, which then lies to starboard.
};

} // namespace broadside::crew
