#pragma once

#include "crew/handling.hpp"

// How land and other hulls push a ship about.

namespace broadside::crew {

/// A helm reckons in units this many times finer than the wire's.
inline constexpr std::int32_t fine = 256;

struct FinePose {
    Vec position;
    Angle heading;

    [[nodiscard]] world::Pose coarse() const { return {position / fine, heading}; }
};

/// What comes of trying to put a hull somewhere.
struct Landfall {
    /// The nearest place that is clear of land. Empty if the hull would jam.
    std::optional<FinePose> berth;
    /// Away from the land that it met, if it met any.
    std::optional<Vec> outward;
};

/// Moves a hull a short way. It slides along a shore, and between two shores it also turns to fit.
Landfall move_hull(const Aboard& aboard, FinePose from, FinePose to);

/// The backwash from the shore sets a grounded ship sideways, toward whichever side has more room. So a hull that lies
/// across a pocket is carried out to where it can turn.
Vec backwash(const Aboard& aboard);

/// The ship's share of getting clear of the hulls that it overlaps, once those have held their course for `ahead`
/// ticks. The lighter ship gives more ground.
Vec fend_off(const Aboard& aboard, Tick ahead = 0);

} // namespace broadside::crew
