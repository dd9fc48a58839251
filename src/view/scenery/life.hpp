#pragma once

#include "view/gfx/canvas.hpp"
#include "view/scenery/soundings.hpp"

namespace broadside::view::scenery {

/// The small things that move above the ground: gulls, banners, and the lighthouse's lamp.
class Life {
public:
    Life(const sea::Chart& chart, const Soundings& soundings);

    /// The canvas is in the chart's coordinates.
    void draw(const Canvas& canvas, float seconds) const;

private:
    std::vector<Point> flocks_;
    std::vector<Point> banners_;
    std::optional<Point> lamp_;
    bool dusk_;
};

} // namespace broadside::view::scenery
