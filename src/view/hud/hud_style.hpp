#pragma once

#include "view/gfx/text.hpp"
#include "world/setup.hpp"

namespace broadside::view {

/// A picture from `assets/sprites/hud.txt`.
const Image& hud_sprite(std::string_view name);

/// Turns gold into a player's colours.
const Shade& livery_of(wire::ShipId ship);

/// A captain's name, cut to fit among other words.
std::string short_name(const world::Setup& setup, wire::ShipId ship);

/// "A" or "B".
std::string_view team_letter(world::Team team);

/// A 7 x 9 tag with the team's letter: dark on light for one team, and light on dark for the other.
void draw_team_tag(const Canvas& canvas, Point corner, world::Team team);

} // namespace broadside::view
