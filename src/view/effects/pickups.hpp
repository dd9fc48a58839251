#pragma once

#include "view/moment.hpp"

// Crates, and what ships lay from them. These draw on a canvas whose coordinates are pixels of the chart.

namespace broadside::view {

void draw_crates(const Canvas& canvas, const Moment& moment);
void draw_mines(const Canvas& canvas, const Moment& moment);

/// The body of each cloud goes under the ships, and a thin veil of it over them.
enum class CloudPart { body, veil };

void draw_smoke_screens(const Canvas& canvas, const Moment& moment, CloudPart part);

} // namespace broadside::view
