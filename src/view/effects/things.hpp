#pragma once

#include "view/moment.hpp"

// The world's things other than ships. These draw on a canvas whose coordinates are pixels of the chart.

namespace broadside::view {

void draw_lighthouse_ring(const Canvas& canvas, const Moment& moment);
void draw_torpedoes(const Canvas& canvas, const Moment& moment);
void draw_mines(const Canvas& canvas, const Moment& moment);
void draw_crates(const Canvas& canvas, const Moment& moment);
/// The body of each cloud goes under the ships, and a thin `veil` of it over them.
void draw_smoke_screens(const Canvas& canvas, const Moment& moment, bool veil);
void draw_shells(const Canvas& canvas, const Moment& moment);

} // namespace broadside::view
