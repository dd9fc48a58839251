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

/// Everything that could show in the patch, from north to south.
Props props_near(const Easel& easel, const Soundings& soundings);

} // namespace broadside::view::scenery
