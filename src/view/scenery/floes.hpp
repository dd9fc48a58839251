#pragma once

#include "sea/chart.hpp"
#include "view/gfx/spot.hpp"
#include "view/scenery/mask.hpp"

namespace broadside::view::scenery {

/// The water lines of a chart's unbroken ice, as polygons with long straight sides.
class Floes {
public:
    explicit Floes(const sea::Chart& chart);

    [[nodiscard]] bool any() const { return !loops_.empty(); }

    /// The ice in the working square whose corner is that pixel of the chart.
    [[nodiscard]] Mask outline(Point origin) const;

private:
    struct Loop {
        std::vector<Spot> corners;
        Rect bounds;
    };

    std::vector<Loop> loops_;
};

} // namespace broadside::view::scenery
