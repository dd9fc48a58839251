#pragma once

#include "core/fixed_list.hpp"
#include "core/geometry.hpp"
#include "world/readout.hpp"

namespace broadside::audio {

/// One view of the sea, from which it is heard.
struct Listener {
    /// The place in the middle of the view.
    Vec centre;
    /// The view's left edge and size on the 640-pixel-wide canvas.
    int left = 0;
    int width = 640;
    int height = 360;
};

/// A ship that somebody at this computer steers. It has an engine note, a telegraph bell and warnings.
struct OwnShip {
    wire::ShipId ship{};
    world::Readout readout;
};

/// How loud a place is, from 0 to 1, and where it is in the picture, from -1 (left) to 1.
struct Heard {
    float level = 0;
    float pan = 0;
};

struct Scene {
    FixedList<Listener, wire::max_ships> listeners;
    FixedList<OwnShip, wire::max_ships> own_ships;

    [[nodiscard]] Heard heard_at(Vec position) const;
};

} // namespace broadside::audio
