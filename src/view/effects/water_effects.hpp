#pragma once

#include "view/effects/swarm.hpp"

namespace broadside::view {

/// Two rings that spread and fade.
struct Ripple {
    static constexpr int reach = 70;

    Spot position;
    float radius = 0; ///< At its widest.

    void draw(const Canvas& canvas, Age age) const;
};

/// A column of water that leaps and falls.
struct Splash {
    static constexpr int reach = 24;

    Spot position;
    bool polar = false;

    void draw(const Canvas& canvas, Age age) const;
};

/// The tower of water that a torpedo or a mine throws up.
struct Geyser {
    static constexpr int reach = 60;

    Spot position;
    bool polar = false;

    void draw(const Canvas& canvas, Age age) const;
};

/// A short stretch of a torpedo's track: an unbroken line with bubbles, unlike the dashes of a current.
struct Track {
    static constexpr int reach = 24;

    Spot position;
    Spot run; ///< From the stretch's start to its end.

    void draw(const Canvas& canvas, Age age) const;
};

/// What a sunk ship leaves: boiling water, then a slick of oil and drifting wreckage.
struct Slick {
    static constexpr int reach = 70;

    Spot position;
    Spot keel; ///< From amidships to where her bow was.

    void draw(const Canvas& canvas, Age age) const;
    void draw_wreckage(const Canvas& canvas, Age age) const;
};

} // namespace broadside::view
