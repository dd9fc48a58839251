#pragma once

#include "view/camera/cameras.hpp"

namespace broadside::view {

/// What goes about with a ship: her badge, usually above her, and words about her, usually below.
enum class Label { badge, words };

/// A pennant over a hull bar, with room on each side for a team's tag.
inline constexpr Point badge_size{21, 17};

/// Keeps labels off the ships and off each other. Each one circles its ship, gliding to whichever of eight stations is
/// clearest, so that it neither jumps nor leaves a doubt whose it is.
class LabelPlaces {
public:
    /// Call once a tick, after the fleet has observed it.
    void observe(const Moment& moment);

    /// Where on the screen a label of that size goes. At a pane's edge or a plate it takes another side, to stay in
    /// view.
    [[nodiscard]] Rect place(const Pane& pane, const Moment& moment, ShipId ship, Label label, Point size) const;

private:
    /// Angles are in radians clockwise from the label's usual place.
    struct Orbit {
        int station = 0;
        float before = 0;
        float latest = 0;
    };

    std::array<std::array<Orbit, 2>, wire::max_ships> orbits_{};
};

/// A box round a ship's hull and upperworks, on the screen.
Rect box_round(const Pane& pane, const Moment& moment, ShipId ship);

/// The part of a pane that is clear of the plates along the top of the screen.
Rect below_top_row(const Pane& pane);

} // namespace broadside::view
