#pragma once

#include "sea/generator/stamp.hpp"

namespace broadside::sea {

/// Fills with `silt` each blind pocket: water that the largest hull could sail a length into, and then neither turn
/// round in nor sail on through. Cells of `keep_clear` are spared. Where the silt is land, trees take root.
void silt_up_pockets(Grid<Tile>& tiles, Tile silt, const Mask& keep_clear, Random& random);

} // namespace broadside::sea
