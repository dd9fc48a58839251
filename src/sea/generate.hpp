#pragma once

#include "sea/chart.hpp"
#include "sea/spec.hpp"

namespace broadside::sea {

/// A fair sea. One spec gives the same chart on every system.
Chart generate(const SeaSpec& spec);

} // namespace broadside::sea
