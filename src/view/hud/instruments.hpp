#pragma once

#include "view/frame.hpp"
#include "view/moment.hpp"

namespace broadside::view {

std::string_view name_of(world::Telegraph telegraph);

enum class DialSize { small, large };

/// The engine telegraph: a half circle of radius 10 or 19 that stands on `pivot`.
void draw_dial(const Canvas& canvas, Point pivot, DialSize size, world::Telegraph telegraph);

/// One reload bar for each turret, side by side.
void draw_gun_bars(const Canvas& canvas, Rect area, const Moment& moment, ShipId ship);

/// The torpedoes that are left, 9 high, over a bar for the tube. When they do not all fit, one is drawn with a count.
void draw_torpedo_rack(const Canvas& canvas, Point corner, int width, const Moment& moment, ShipId ship);

/// A 13 x 11 slot with the pickup that a ship holds, over the label of the control that uses it.
void draw_held_pickup(const Canvas& canvas, Point corner, const Moment& moment, ShipId ship, std::string_view use_key,
                      int label_width);

} // namespace broadside::view
