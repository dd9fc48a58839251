#pragma once

#include "view/camera/cameras.hpp"

namespace broadside::view {

/// A map of the whole sea on a panel, with the ships, the crates, the storm and the lighthouse's ring.
class Minimap {
public:
    /// The map is as large as fits a panel of that size.
    Minimap(const sea::Chart& chart, int max_width, int max_height);

    /// Of the panel.
    [[nodiscard]] Rect size() const;

    /// Marks the corners of what `pane` shows, unless it is null.
    void draw(const Canvas& canvas, Point corner, const Moment& moment, const Pane* pane) const;

private:
    void draw_storm_on(const Canvas& map, const world::Circle& calm) const;

    Image overview_;
    float scale_; ///< Pixels of the map to one of the chart.
};

} // namespace broadside::view
