#pragma once

#include "view/gfx/canvas.hpp"

namespace broadside::view {

/// The navy plate that the HUD and the menus stand on, with a line of `accent` along its top.
void draw_panel(const Canvas& canvas, Rect area, Colour accent = Colour::steel_dark);

/// A rectangle with its four corner pixels left out.
void fill_rounded(const Canvas& canvas, Rect area, Paint paint);

/// A player's numbered badge, outlined in ink: a square, a diamond, a swallowtail or a disc. Each is 13 x 13.
const Image& pennant(wire::ShipId ship);

inline void draw_pennant(const Canvas& canvas, Point centre, wire::ShipId ship) {
    canvas.blit(pennant(ship), centred(pennant(ship), centre));
}

} // namespace broadside::view
