#pragma once

#include "view/hud/kill_feed.hpp"
#include "view/hud/minimap.hpp"

namespace broadside::view {

using Plates = FixedList<Rect, 20>;

/// Places the panels, the map, the clock and the kill feed for each arrangement of the screen.
class Hud {
public:
    /// `chart` must outlive the HUD.
    explicit Hud(const sea::Chart& chart) : chart_(chart) {}

    /// Returns the areas in which a ship would be hidden.
    Plates draw_plates(const Canvas& canvas, const Layout& layout, const Moment& moment, const Frame& frame,
                       const KillFeed& feed);

private:
    struct Sheet;

    void draw_single(Sheet& sheet);
    void draw_split(Sheet& sheet);

    /// The map for a panel of at most that size, which is kept until another size is wanted.
    const Minimap& minimap(Rect room);

    const sea::Chart& chart_;
    std::optional<Minimap> minimap_;
    Rect minimap_room_;
};

} // namespace broadside::view
