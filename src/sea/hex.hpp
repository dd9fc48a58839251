#pragma once

#include "core/geometry.hpp"

#include <array>
#include <cstdint>

namespace broadside::sea {

/// Odd rows count as shifted half a cell east, which gives a cell six neighbours.
/// Each direction's value is its key in the ring `w e d c x s` of a keyboard.
enum class HexDirection : std::uint8_t {
    north_east = 'e',
    east = 'd',
    south_east = 'c',
    south_west = 'x',
    west = 's',
    north_west = 'w',
};

inline constexpr std::array hex_directions{HexDirection::north_east, HexDirection::east, HexDirection::south_east,
                                           HexDirection::south_west, HexDirection::west, HexDirection::north_west};

/// Walks a map in 8-bit coordinates. It counts how often each has wrapped, so it can stray far out and come back.
class HexWalker {
public:
    /// Starts on a cell of a map of that size.
    constexpr HexWalker(Cell start, std::int32_t width, std::int32_t height)
        : x_{static_cast<std::uint8_t>(start.x)}, y_{static_cast<std::uint8_t>(start.y)}, width_(width),
          height_(height) {}

    /// Always moves, and says whether the step was legal: whether it ended on the map.
    constexpr bool step(HexDirection direction) {
        const std::int32_t odd = y_.value % 2;
        switch (direction) {
        case HexDirection::north_east: return move(odd, -1);
        case HexDirection::east: return move(1, 0);
        case HexDirection::south_east: return move(odd, 1);
        case HexDirection::south_west: return move(odd - 1, 1);
        case HexDirection::west: return move(-1, 0);
        case HexDirection::north_west: return move(odd - 1, -1);
        }
        return false;
    }

    [[nodiscard]] constexpr Cell cell() const { return {x_.value, y_.value}; }

private:
    struct Axis {
        std::uint8_t value = 0;
        std::int32_t wraps = 0;

        constexpr void add(std::int32_t change) {
            const std::int32_t sum = value + change;
            value = static_cast<std::uint8_t>(sum);
            wraps += sum >> 8;
        }
    };

    constexpr bool move(std::int32_t east, std::int32_t south) {
        x_.add(east);
        y_.add(south);
        return x_.wraps == 0 && y_.wraps == 0 && x_.value < width_ && y_.value < height_;
    }

    Axis x_;
    Axis y_;
    std::int32_t width_;
    std::int32_t height_;
};

/// Calls `visit(cell)` for each cell that one legal step from `from` reaches. `map` has a width() and a height().
constexpr void for_each_neighbour(const auto& map, Cell from, auto visit) {
    const HexWalker start(from, map.width(), map.height());
    // Unrolled, each step comes to a few instructions, and route finding does little else.
#if defined(__GNUC__)
#pragma GCC unroll 6
#endif
    for (const HexDirection direction : hex_directions) {
        if (HexWalker walker = start; walker.step(direction)) {
            visit(walker.cell());
        }
    }
}

} // namespace broadside::sea
