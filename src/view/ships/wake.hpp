#pragma once

#include "core/fixed_list.hpp"
#include "view/gfx/canvas.hpp"
#include "view/gfx/spot.hpp"
#include "wire/ids.hpp"
#include "world/hull.hpp"

namespace broadside::view {

/// How a ship was moving at one moment.
struct Passage {
    Spot position;
    Spot ahead;      ///< The unit step toward her bow.
    float speed = 0; ///< Pixels a tick; negative astern.
    bool afloat = true;
};

/// The water that a ship has disturbed: two arms that spread from her track, and churn astern.
class Wake {
public:
    /// Call once a tick.
    void extend(wire::Tick tick, const Passage& passage);

    /// `present` joins the wake to the hull between ticks.
    void draw(const Canvas& canvas, const world::Hull& hull, const Passage& present, float now) const;

private:
    struct Mark {
        Passage passage;
        wire::Tick tick = 0;
    };

    void draw_arm(const Canvas& canvas, const world::Hull& hull, const Passage& present, float now, float side) const;
    void draw_churn(const Canvas& canvas, const world::Hull& hull, float now) const;

    FixedList<Mark, 40> marks_;
};

} // namespace broadside::view
