#pragma once

#include "sea/survey/survey.hpp"

namespace broadside::sea {

/// A sketch that is too tiny to fight in, and is open to the sea, set in the middle of a screenful of water.
/// Any other sketch is returned as it is.
Sketch with_sea_room(Sketch sketch);

} // namespace broadside::sea
