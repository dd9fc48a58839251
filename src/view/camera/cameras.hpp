#pragma once

#include "view/camera/action_camera.hpp"
#include "view/camera/ship_camera.hpp"
#include "view/frame.hpp"

namespace broadside::view {

enum class Arrangement {
    shared, ///< The whole sea fits the screen.
    single, ///< One scrolling view.
    split,  ///< One for each player: halves for two, and quarters for three or four.
};

/// A part of the screen that looks at a part of the sea.
struct Pane {
    Rect area;
    Point top_left;                  ///< The pixel of the chart at the area's corner.
    std::span<const Player> players; ///< Whose view it is: nobody's, one player's, or all of theirs.
    ShipId subject = ShipId::none;   ///< The ship that it follows, if it follows one.
    std::span<const Rect> plates;    ///< What the HUD hides of the screen, once it has been drawn.

    /// The pixels of the chart that it shows.
    [[nodiscard]] Rect sight() const { return area.moved(top_left - area.corner()); }
    /// Whether enough of a ship there is in plain view to need a label, and no marker.
    [[nodiscard]] bool shows(Spot place) const;
    [[nodiscard]] bool steers(ShipId ship) const {
        return std::any_of(players.begin(), players.end(), [ship](const Player& one) { return one.ship == ship; });
    }
    /// Where on the screen a place on the chart appears.
    [[nodiscard]] Point on_screen(Spot place) const { return nearest(place) - top_left + area.corner(); }
};

struct Layout {
    Arrangement arrangement = Arrangement::single;
    FixedList<Pane, wire::max_ships> panes;
};

/// A camera for each ship and one for the action, all kept running so that a frame can choose any of them.
class Cameras {
public:
    /// Call once a tick, after the fleet has observed it.
    void observe(const Moment& moment, std::span<const world::Event> events);

    [[nodiscard]] Layout layout(const Moment& moment, const Frame& frame) const;

private:
    [[nodiscard]] const ShipCamera& of(ShipId ship) const { return ships_[wire::index_of(ship)]; }
    [[nodiscard]] Pane following(const Moment& moment, const Frame& frame, ShipId ship, Rect area) const;
    [[nodiscard]] Pane watching(const Moment& moment, const Frame& frame) const;
    [[nodiscard]] Pane whole_sea(const Moment& moment, const Frame& frame) const;

    std::array<ShipCamera, wire::max_ships> ships_;
    ActionCamera action_;
};

/// The quarter of the screen for one of three or four players.
Rect quarter(std::size_t index);

} // namespace broadside::view
