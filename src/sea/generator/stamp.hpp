#pragma once

#include "core/angle.hpp"
#include "core/random.hpp"
#include "sea/grid.hpp"
#include "sea/tile.hpp"

#include <array>

namespace broadside::sea {

/// One feature of a sea, drawn on its own patch of water.
using Stamp = Grid<Tile>;

/// Non-zero where something holds.
using Mask = Grid<std::uint8_t>;

inline constexpr std::array square_steps{Cell{1, 0}, Cell{0, 1}, Cell{-1, 0}, Cell{0, -1}};

/// A quarter turn clockwise.
constexpr Cell turned(Cell step) {
    return {-step.y, step.x};
}

constexpr Cell times(Cell step, std::int32_t count) {
    return {step.x * count, step.y * count};
}

/// The cell that lies `count` cells from `from` in that direction.
inline Cell cell_towards(Cell from, Angle angle, std::int32_t count) {
    return cell_at(centre_of(from) + towards(angle, cells(count)));
}

inline Angle any_angle(Random& random) {
    return {static_cast<std::uint16_t>(random.below(full_turn))};
}

inline Cell any_cell(const Box& box, Random& random) {
    const std::int32_t east = random.below(box.width);
    return box.corner + Cell{east, random.below(box.height)};
}

template <class T>
void fill(Grid<T>& grid, const Box& box, T value) {
    const Box inside = box.clipped(grid.box());
    for (std::int32_t row = 0; row < inside.height; ++row) {
        std::fill_n(&grid[inside.corner + Cell{0, row}], inside.width, value);
    }
}

/// Water enough to draw a feature of that size on.
inline Stamp patch_for(std::int32_t size) {
    return {size * 3 / 2 + 8, size * 3 / 2 + 8};
}

/// Marks the cells within `radius` and a half of `centre`.
void mark_disc(Mask& mask, Cell centre, std::int32_t radius);

/// Turns `under` cells into `tile` where a hex-grown blob, in a box of that side round `centre`, covers them.
void grow_blob(Stamp& stamp, Cell centre, std::int32_t side, Tile tile, Tile under, Random& random);

/// Sinks the crumbs that are left when a lane is cut through land or ice.
void sink_specks(Stamp& stamp);

/// Turns `under` cells into `tile` where at least `neighbours` of the eight round them are that already.
void fill_hollows(Stamp& stamp, Tile tile, Tile under, std::int32_t neighbours);

} // namespace broadside::sea
