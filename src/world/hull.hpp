#pragma once

#include "core/angle.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <span>

// The shapes of the ships. They are not in the log, so old replays depend on every number here: they are fixed for
// good.

namespace broadside::world {

enum class ShipClass : std::uint8_t { torpedo_boat, destroyer, cruiser, battleship };
inline constexpr std::array all_classes{ShipClass::torpedo_boat, ShipClass::destroyer, ShipClass::cruiser,
                                        ShipClass::battleship};

enum class CompartmentKind : std::uint8_t { gun_room, bridge, engine_room, magazine, steering };
enum class Side : std::uint8_t { port, starboard };

/// Compartments 0 to 4 run from bow to stern on the port side, and 5 to 9 on the starboard side.
inline constexpr std::size_t compartments_a_side = 5;
inline constexpr std::size_t compartment_count = 2 * compartments_a_side;

constexpr CompartmentKind kind_of(std::size_t compartment) {
    return static_cast<CompartmentKind>(compartment % compartments_a_side);
}

constexpr Side side_of(std::size_t compartment) {
    return static_cast<Side>(compartment / compartments_a_side);
}

constexpr std::size_t compartment_of(CompartmentKind kind, Side side) {
    return static_cast<std::size_t>(side) * compartments_a_side + static_cast<std::size_t>(kind);
}

struct Pose {
    Vec position;
    Angle heading;

    friend constexpr bool operator==(Pose, Pose) = default;
};

/// Where a turret stands.
struct Mount {
    Distance forward = 0; ///< Along the keel from amidships.

    /// The middle of the turret's arc, relative to the bow.
    [[nodiscard]] constexpr Turn rest() const { return forward >= 0 ? 0 : half_turn; }
    /// The compartments under the turret, whose wrecking silences it.
    [[nodiscard]] constexpr CompartmentKind served_by() const {
        return forward >= 0 ? CompartmentKind::gun_room : CompartmentKind::magazine;
    }
};

inline constexpr std::size_t max_turrets = 3;
/// No part of any hull is further than this from its middle, which rules out most meetings at a glance.
inline constexpr Distance max_hull_reach = pixels(27);

/// To shots and other ships, a hull is a rectangle with a half circle at each end.
struct Hull {
    Distance length = 0;
    Distance beam = 0;
    std::span<const Mount> turrets;
    /// The torpedo tube, along the keel. It points straight ahead.
    Distance tube = 0;
    /// Along the keel: the bow, the four bulkheads, and the stern.
    std::array<Distance, compartments_a_side + 1> bulkheads{};
};

const Hull& hull_of(ShipClass ship_class);

/// The point that lies `forward` of amidships and `starboard` of the keel.
Vec point_on(Pose pose, Distance forward, Distance starboard = 0);

Vec compartment_centre(const Hull& hull, Pose pose, std::size_t compartment);

/// The compartment nearest to `point`.
std::size_t compartment_at(const Hull& hull, Pose pose, Vec point);

/// The line between the centres of a hull's round ends, and the distance from it to the plating.
struct Keel {
    Vec stern;
    Vec bow;
    Distance radius = 0;
};

Keel keel_of(const Hull& hull, Pose pose);

/// Whether `point` is in the hull, or within `margin` of it.
bool touches(const Keel& keel, Vec point, Distance margin = 0);

struct Contact {
    Vec point;
    /// The shortest move that takes the first hull clear of the second.
    Vec escape;
};

std::optional<Contact> contact_between(const Keel& first, const Keel& second);

} // namespace broadside::world
