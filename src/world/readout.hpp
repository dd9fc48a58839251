#pragma once

#include "world/ship.hpp"

namespace broadside::world {

enum class Telegraph : std::uint8_t { astern, stop, slow, half, full };

/// What stands between the guns and the locked ship.
enum class Aim : std::uint8_t { no_target, guns_wrecked, out_of_range, blocked, clear };

/// What a ship's own instruments show, which the world does not know. Its captain fills it in for the HUD.
struct Readout {
    Telegraph telegraph = Telegraph::half;
    std::int32_t rudder = 0; ///< Where it has got to, from -100 (hard to port) to 100.
    bool aground = false;    ///< The hull is against land.
    ShipId lock{};
    Aim aim = Aim::no_target;
    Percent hit_chance = 0; ///< 0 unless the aim is clear.
    /// Which turrets point at the locked ship.
    std::array<bool, max_turrets> bearing{};
};

} // namespace broadside::world
