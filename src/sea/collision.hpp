#pragma once

#include "sea/breaches.hpp"
#include "sea/chart.hpp"

#include <optional>

// Whatever lies beyond the chart's edge stops everything. In open water each query is one look-up.

namespace broadside::sea {

/// What a thing is stopped by, and the heights that it fills: from `bottom` up to, but not including, `top`.
/// Nothing reaches below `deepest_keel`.
struct Profile {
    Flags stopped_by = Flags::none;
    Height bottom = 0;
    Height top = 0;
};

/// How deep a hull sits. Only `shallow` crosses a reef.
enum class Draught : std::uint8_t { shallow = 1, deep = -deepest_keel };

constexpr Profile hull_profile(Draught draught) {
    return {Flags::blocks_hulls, -static_cast<Height>(draught), 8};
}

/// Clears reefs, sandbanks, beaches and rubble.
inline constexpr Profile shell_profile{Flags::blocks_shots, 6, 7};
/// Clears reefs, and passes under arches.
inline constexpr Profile torpedo_profile{Flags::blocks_shots, -1, 0};
/// Like a shell, but sees through ice.
inline constexpr Profile sight_profile{Flags::blocks_sight, 6, 7};

/// Whether the cell's ground, or an unbroken solid on it, stops something of that profile.
bool blocks(const Chart& chart, const Breaches& breaches, Cell cell, Profile profile);

struct Hit {
    Cell cell; ///< May be just off the chart.
    Vec point; ///< Where the path meets that cell.
};

/// The first cell that stops a point going from `from` to `to`. It cannot slip between cells that touch at a corner.
std::optional<Hit> sweep(const Chart& chart, const Breaches& breaches, Vec from, Vec to, Profile profile);

inline bool in_sight(const Chart& chart, const Breaches& breaches, Vec from, Vec to) {
    return !sweep(chart, breaches, from, to, sight_profile);
}

/// All that is within `radius` of a line: a hull from stern to bow, or the lane that a hull sweeps.
struct Capsule {
    Vec from;
    Vec to;
    Distance radius = 0;
};

struct Contact {
    Cell cell;
    Vec point; ///< On the capsule's line, nearest to the cell.
    Vec push;  ///< Moving the capsule by this frees it from the cell. Never zero.
};

/// The cell that reaches deepest into the capsule, if any does.
std::optional<Contact> contact(const Chart& chart, const Breaches& breaches, const Capsule& capsule, Draught draught);

/// Whether `contact` would find nothing. It is quicker, above all for a long lane.
bool is_clear(const Chart& chart, const Breaches& breaches, const Capsule& capsule, Draught draught);

} // namespace broadside::sea
