#pragma once

#include "sea/statics.hpp"
#include "sea/tile.hpp"

namespace broadside::sea {

/// Scatters huts, wrecks and the like where they suit. The same tiles always get the same statics.
Statics dress(const Grid<Tile>& tiles);

} // namespace broadside::sea
