#pragma once

#include "core/geometry.hpp"

#include <array>
#include <cstdint>
#include <optional>

namespace broadside::sea {

/// A cell's water: a level from `empty` to `full` in steps of 1/250, or one of the two dry kinds.
enum class Level : std::uint8_t {
    empty = 0,
    calm = 125, ///< The level of undisturbed sea.
    full = 250,
    open = 254,   ///< Dry, but water could enter.
    closed = 255, ///< Solid.
};

constexpr bool is_water(Level level) {
    return level <= Level::full;
}

/// How high the surface stands, from 0 to `full_height`.
using SurfaceHeight = std::int32_t;

inline constexpr SurfaceHeight full_height = 30000;

/// A water cell and the eight round it, at index `(dy + 1) * 3 + (dx + 1)`.
using Neighbourhood = std::array<Level, 9>;

/// The surface at a cell's corners, at index `x + 2 * y`: north-west, north-east, south-west, south-east.
using Corners = std::array<SurfaceHeight, 4>;

Corners corner_heights(const Neighbourhood& levels);

/// No current is faster than this in a tick, so that any ship going astern beats it.
inline constexpr Distance max_current = 9;

/// How far the slope between these corners carries things in one tick.
Vec current_of(const Corners& corners);

enum class Face : std::uint8_t { north, east, south, west };

/// The step from a cell to the one behind that face.
constexpr Cell behind(Face face) {
    constexpr std::array steps{Cell{0, -1}, Cell{1, 0}, Cell{0, 1}, Cell{-1, 0}};
    return steps[static_cast<std::size_t>(face)];
}

/// Where the side of an ice cell begins.
struct ShoreBase {
    Corners corners{};     ///< The ice cell's own: the two on the face are at the water's height, and the rest are 0.
    bool triangle = false; ///< The water is full at one end of the face.
};

/// `water` is the corners of the cell behind the face. Nothing if the water hides the whole face.
std::optional<ShoreBase> shore_base(Face face, const Corners& water);

} // namespace broadside::sea
