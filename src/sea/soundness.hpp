#pragma once

#include "sea/chart.hpp"

#include <string_view>

namespace broadside::sea {

inline constexpr std::uint8_t max_solids_in_cell = 8;

/// Unless `sound`, throws std::runtime_error to say that the named part of a chart file is corrupt.
void require_sound(bool sound, std::string_view part);

/// Makes a chart of sections that came from a file, if they agree with each other and leave room for ships.
/// Each must already be of a size that suits the chart.
Chart sound_chart(Sections sections);

} // namespace broadside::sea
