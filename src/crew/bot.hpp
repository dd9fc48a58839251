#pragma once

#include "crew/bot/breakout.hpp"
#include "crew/bot/gunner.hpp"
#include "crew/bot/tactics.hpp"
#include "crew/bot/wake.hpp"

namespace broadside::crew {

/// Holds one ship's controls, knowing only what its player would see. It can take over at any tick.
class Bot {
public:
    Bot(const world::Setup& setup, ShipId ship, world::Skill skill);

    /// Call once a tick, with the readout of the ship's captain.
    Controls think(const world::Setup& setup, const world::World& world, const world::Readout& readout);

private:
    void set_course(const Aboard& aboard, const world::Readout& readout);
    [[nodiscard]] std::int32_t rudder_for_course(const Aboard& aboard) const;

    ShipId ship_;
    Temper temper_;
    Random luck_;
    Tactics tactics_;
    Gunner gunner_;
    Wake wake_;
    Breakout breakout_;
    Tick next_breakout_ = 0;
    Angle heading_;
    Telegraph telegraph_ = Telegraph::full;
};

} // namespace broadside::crew
