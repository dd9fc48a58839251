#include "sea/generator/stamp.hpp"

#include "sea/generator/island.hpp"

namespace broadside::sea {

void mark_disc(Mask& mask, Cell centre, std::int32_t radius) {
    std::int32_t half_width = radius;
    for (std::int32_t row = 0; row <= radius; ++row) {
        while (!within_cells({half_width, row}, {}, radius)) {
            --half_width;
        }
        for (const std::int32_t south : {row, -row}) {
            fill<std::uint8_t>(mask, {centre + Cell{-half_width, south}, 2 * half_width + 1, 1}, 1);
        }
    }
}

Box bounds_of(const Stamp& stamp) {
    Cell low{max_side, max_side};
    Cell high{-1, -1};
    for (const Cell cell : stamp.box()) {
        if (stamp[cell] != Tile::water) {
            low = {std::min(low.x, cell.x), std::min(low.y, cell.y)};
            high = {std::max(high.x, cell.x), std::max(high.y, cell.y)};
        }
    }
    return high.x < 0 ? Box{} : Box::spanning(low, high);
}

void grow_blob(Stamp& stamp, Cell centre, std::int32_t side, Tile tile, Tile under, Random& random) {
    const Grid<Tile> blob = grow_island(side, side, random);
    const Cell shift = centre - blob.box().centre();
    for (const Cell cell : blob.box()) {
        if (blob[cell] == Tile::land && stamp.contains(cell + shift) && stamp[cell + shift] == under) {
            stamp[cell + shift] = tile;
        }
    }
}

void fill_hollows(Stamp& stamp, Tile tile, Tile under, std::int32_t neighbours) {
    const Mask is = stamp.map([&](Tile other) -> std::uint8_t { return other == tile ? 1 : 0; });
    for (std::int32_t y = 1; y + 1 < stamp.height(); ++y) {
        const auto column = [&](std::int32_t x) { return is[{x, y - 1}] + is[{x, y}] + is[{x, y + 1}]; };
        for (std::int32_t x = 1; x + 1 < stamp.width(); ++x) {
            if (stamp[{x, y}] == under && column(x - 1) + column(x) + column(x + 1) >= neighbours) {
                stamp[{x, y}] = tile;
            }
        }
    }
}

} // namespace broadside::sea
