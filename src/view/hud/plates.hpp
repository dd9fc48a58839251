#pragma once

#include "view/frame.hpp"
#include "view/moment.hpp"

// The panels that tell of one ship each. `player` is null for a ship that nobody at this screen steers.

namespace broadside::view {

inline constexpr Rect card_size{0, 0, 74, 22};
inline constexpr Rect shared_strip_size{0, 0, 146, 22};
inline constexpr Rect split_strip_size{0, 0, 186, 22};
inline constexpr Rect own_panel_size{0, 0, 262, 44};

/// Pennant, damage and score.
void draw_card(const Canvas& canvas, Point corner, const Moment& moment, ShipId ship);

/// A card with a player's instruments, or with anyone else's name. `area` has one of the two strips' sizes.
void draw_strip(const Canvas& canvas, Rect area, const Moment& moment, ShipId ship, const Player* player);

/// Everything, at full size.
void draw_own_panel(const Canvas& canvas, Point corner, const Moment& moment, const Player& player);

} // namespace broadside::view
