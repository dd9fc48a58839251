#pragma once

#include "crew/controls.hpp"
#include "crew/handling.hpp"

namespace broadside::crew {

/// Chooses the target, works out the hit chance, and fires what is loaded and bears.
class FireControl {
public:
    /// Follows the target, and fills in the gunnery half of `readout`.
    void track(const Aboard& aboard, const Controls& controls, Percent heel, world::Readout& readout);

    /// `pose` is where this tick's UPDATE puts the ship.
    void fire(const Aboard& aboard, world::Pose pose, const Controls& controls, const world::Readout& readout,
              wire::PlayMessages& out);

private:
    void choose_target(const Aboard& aboard, const Controls& controls);
    void lock(ShipId target);
    void look(const Aboard& aboard);
    [[nodiscard]] Percent hit_chance(const Aboard& aboard, Percent heel) const;

    ShipId target_{};
    bool chosen_ = false; ///< By the player, so it stays when another comes nearer.
    Tick locked_for_ = 0;
    Tick next_look_ = 0;
    bool behind_land_ = false;
    bool behind_smoke_ = false;
    Tick salvo_wait_ = 0;
    bool trigger_held_ = false;
    bool salvo_begun_ = false;
};

} // namespace broadside::crew
