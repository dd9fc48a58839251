#pragma once

#include "sea/chart.hpp"

#include <string>
#include <string_view>

namespace broadside::sea {

/// A character for each cell.
std::string chart_to_text(const Chart& chart);

/// Finds places for any spawns, pickup points and lighthouse that the text leaves out.
/// Throws std::runtime_error with the reason if it is not a playable chart.
Chart chart_from_text(std::string_view text);

} // namespace broadside::sea
