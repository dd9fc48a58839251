#pragma once

#include "view/camera/cameras.hpp"

namespace broadside::view {

/// The countdown, a result or the storm's warning, once for the screen; and in a player's own pane, why they sank.
void draw_banners(const Canvas& canvas, const Layout& layout, const Moment& moment);

/// What is wrong with a player's ship, beside their `plate` on the side toward the middle of the screen.
/// With a pane of their own, the news of their sinking waits until its banner has gone. Returns the area taken.
Rect draw_alert(const Canvas& canvas, Rect plate, const Moment& moment, const Player& player, bool own_pane);

/// A red rim round the view of a player who has just been hit.
void draw_wound(const Canvas& canvas, const Pane& pane, const Moment& moment);

} // namespace broadside::view
