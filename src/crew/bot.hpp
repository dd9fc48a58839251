#pragma once

#include "crew/bot/breakout.hpp"
#include "crew/bot/gunner.hpp"
#include "crew/bot/tactics.hpp"
#include "crew/captain.hpp"

namespace broadside::crew {

/// Holds one ship's controls, knowing only what its player would see. It can take over at any tick.
class Bot {
public:
    Bot(const world::Setup& setup, ShipId ship, world::Skill skill);

    /// Call once a tick, before the ship's captain acts.
    Controls think(const world::Setup& setup, const world::World& world, const Captain& captain);

private:
    void set_course(const Aboard& aboard, const Captain& captain);
    [[nodiscard]] HelmOrder order_for_course(const Aboard& aboard) const;

    ShipId ship_;
    Temper temper_;
    Random luck_;
    Tactics tactics_;
    Gunner gunner_;
    Wake wake_;
    Breakout breakout_;
    Angle heading_;
    Telegraph telegraph_ = Telegraph::full;
};

} // namespace broadside::crew
