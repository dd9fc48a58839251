#pragma once

#include "sea/route.hpp"

#include <array>
#include <optional>
#include <span>

namespace broadside::sea {

/// The most cells, in a straight line, from a spring to the whirlpool that it feeds.
inline constexpr std::int32_t longest_river = 52;

/// Points along the middle of a current, from its spring to its whirlpool.
using River = std::array<Vec, 33>;

/// The smooth course with the most water round it, from a spring to the nearest whirlpool.
/// Nothing if that is too far away, or land is in the way of every course.
std::optional<River> river_from(Cell spring, std::span<const Cell> whirlpools, const Clearance& clearance);

Distance length_of(const River& river);

} // namespace broadside::sea
