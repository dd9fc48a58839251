#pragma once

#include "view/scenery/easel.hpp"
#include "view/scenery/soundings.hpp"

namespace broadside::view::scenery {

/// Something that stands up, and is drawn from a sprite.
struct Prop {
    const Image* image;
    Point foot; ///< The middle of its bottom row.
    Point shadow{2, 2};
    bool awash = false; ///< Foam laps round its foot.
    bool lit = false;   ///< Its lamps show in the water.

    [[nodiscard]] Point corner() const { return foot - Point{image->width() / 2, image->height() - 1}; }
};

using Props = std::vector<Prop>;

/// The square of four cells of tower that `cell` is part of, if there is one. It may lie partly beyond the chart.
std::optional<sea::Box> great_tower_at(const sea::Chart& chart, Cell cell);

/// Everything that could show in the patch, from north to south.
Props props_near(const Easel& easel, const Soundings& soundings);

} // namespace broadside::view::scenery
