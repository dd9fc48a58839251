#pragma once

#include "crew/bot/gunner.hpp"
#include "crew/bot/tactics.hpp"

namespace broadside::crew {

/// Holds one ship's controls, knowing only what its player would see. It can take over at any tick.
class Bot {
public:
    Bot(const world::Setup& setup, ShipId ship, world::Skill skill);

    /// Call once a tick, with the readout of the ship's captain.
    Controls think(const world::Setup& setup, const world::World& world, const world::Readout& readout);

private:
    void set_course(const Aboard& aboard, const world::Readout& readout);
    void watch_progress(const Aboard& aboard);
    void steer(const Aboard& aboard, const world::Readout& readout, Controls& controls);

    ShipId ship_;
    Temper temper_;
    Random luck_;
    Tactics tactics_;
    Gunner gunner_;

    Angle heading_;
    Telegraph telegraph_ = Telegraph::full;
    bool rang_ = false; ///< On the last tick, so it must let go before it can ring again.

    Vec last_fix_;
    Tick last_fix_at_ = 0;
    Tick backing_until_ = 0;
};

} // namespace broadside::crew
