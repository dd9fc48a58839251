#pragma once

#include "view/gfx/canvas.hpp"
#include "view/ships/ship_model.hpp"

#include <bitset>

namespace broadside::view {

/// How far the deck is above the water, in pixels.
inline constexpr int freeboard = 2;

struct TurretLook {
    float bearing = 0; ///< Radians clockwise from the bow.
    float recoil = 0;  ///< Pixels.
    bool silenced = false;
};

/// All that decides a ship's picture.
struct ShipLook {
    world::ShipClass ship_class{};
    wire::ShipId player{};
    float heading = 0; ///< Radians clockwise from north.
    float roll = 0;    ///< Radians to starboard.
    float sunk = 0;    ///< From 0, afloat, to 1, when the bow slips under.
    bool flashing = false;
    std::array<TurretLook, world::max_turrets> turrets{};
    std::bitset<world::compartment_count> wrecked;
};

/// Draws a ship and her shadow, with amidships at the water line on `at`. Each part is a flat shape, turned to the
/// heading and stacked a pixel a layer, which is quick enough to need no cache.
void draw_ship(const Canvas& canvas, Point at, const ShipLook& look);

} // namespace broadside::view
