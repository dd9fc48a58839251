#pragma once

#include "view/effects/swarm.hpp"

namespace broadside::view {

/// One ball of smoke, which rises, swells, pales and goes down the wind.
struct Puff {
    static constexpr int reach = 90;

    Spot position;
    Spot push;        ///< How far it is thrown before the wind takes it.
    float radius = 0; ///< At its largest.
    int grey = 0;     ///< At first: see `smoke_greys`.

    void draw(const Canvas& canvas, Age age) const;
    void draw_shadow(const Canvas& canvas, Age age) const;
};

/// Bits of steel, stone, ice or earth, thrown up to fall all round.
struct Debris {
    static constexpr int reach = 70;

    Spot position;
    float range = 0;
    int pieces = 0;
    Tones tones;

    void draw(const Canvas& canvas, Age age) const;
};

} // namespace broadside::view
