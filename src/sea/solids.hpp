#pragma once

#include "sea/grid.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace broadside::sea {

/// Pixels above the sea's surface; negative is under water.
using Height = std::int32_t;

/// What lies wholly below this is in nobody's way.
inline constexpr Height deepest_keel = -4;

/// Shared by the ground and by solids.
enum class Flags : std::uint8_t {
    none = 0,
    standable = 0x01,
    blocks_hulls = 0x02,
    blocks_shots = 0x04,
    blocks_sight = 0x08,
    breakable = 0x10,
    translucent = 0x20,
    all = 0x3f,
};

constexpr Flags operator|(Flags a, Flags b) {
    return static_cast<Flags>(static_cast<std::uint8_t>(a) | static_cast<std::uint8_t>(b));
}

constexpr bool has(Flags flags, Flags wanted) {
    return (static_cast<std::uint8_t>(flags) & static_cast<std::uint8_t>(wanted)) != 0;
}

/// Fills everything below its height.
struct Ground {
    std::int8_t height = 0;
    Flags flags = Flags::none;

    friend bool operator==(Ground, Ground) = default;
};

/// Something that stands on a cell. It fills the heights from `z` up to, but not including, `z + height`.
struct Solid {
    std::int8_t z = 0;
    std::uint8_t height = 0;
    Flags flags = Flags::none;

    friend bool operator==(Solid, Solid) = default;
};

/// How many blocks of `side` cells it takes to cover `length` cells.
constexpr std::int32_t blocks_along(std::int32_t length, std::int32_t side) {
    return (length + side - 1) / side;
}

/// Numbers the square blocks that cover a chart, and the cells within a block, both row by row.
template <std::int32_t Side>
struct Blocks {
    static constexpr std::size_t cells_each = Side * Side;

    static constexpr std::size_t count(std::int32_t width, std::int32_t height) {
        return static_cast<std::size_t>(blocks_along(width, Side)) *
               static_cast<std::size_t>(blocks_along(height, Side));
    }

    static constexpr std::size_t holding(Cell cell, std::int32_t width) {
        return static_cast<std::size_t>(cell.y) / Side * static_cast<std::size_t>(blocks_along(width, Side)) +
               static_cast<std::size_t>(cell.x) / Side;
    }

    static constexpr std::size_t place_of(Cell cell) {
        return static_cast<std::size_t>(cell.y) % Side * Side + static_cast<std::size_t>(cell.x) % Side;
    }

    /// Where a cell is in a list of whole blocks.
    static constexpr std::size_t offset_of(Cell cell, std::int32_t width) {
        return holding(cell, width) * cells_each + place_of(cell);
    }

    /// The cells of one block, including any beyond the chart's edge.
    static constexpr Box box(std::size_t block, std::int32_t width) {
        const std::int32_t across = blocks_along(width, Side);
        const auto number = static_cast<std::int32_t>(block);
        return {{number % across * Side, number / across * Side}, Side, Side};
    }
};

using BaseBlocks = Blocks<64>;
using IndexBlocks = Blocks<16>;

/// A grid's values in base blocks, padded with zeros.
template <class T>
std::vector<T> in_blocks(const Grid<T>& grid) {
    std::vector<T> values(BaseBlocks::count(grid.width(), grid.height()) * BaseBlocks::cells_each);
    for (const Cell cell : grid.box()) {
        values[BaseBlocks::offset_of(cell, grid.width())] = grid[cell];
    }
    return values;
}

struct PlacedSolid {
    Cell cell;
    Solid solid;
};

/// The ground, and a sparse two-level index of what stands on it. The members are the sections of a chart file.
struct Terrain {
    /// One cell's solids. A huge sea has tens of thousands of these, so each is kept to one word.
    struct Run {
        std::uint32_t start : 24 = 0; ///< 0 when there are none.
        std::uint32_t count : 8 = 0;

        static constexpr std::uint32_t last_start = 0xff'ffff;

        static constexpr Run of(std::uint32_t start, std::uint8_t count) { return {start & last_start, count}; }

        friend bool operator==(Run, Run) = default;
    };

    std::int32_t width = 0;
    std::vector<Ground> base;
    std::vector<std::uint32_t> first_index; ///< 0 for an empty block, or 1 more than the place of its first run.
    std::vector<Run> second_index;
    std::vector<Solid> solids;

    /// A cell's solids keep the order that they have in `placed`.
    static Terrain build(const Grid<Ground>& ground, std::span<const PlacedSolid> placed);

    [[nodiscard]] Ground ground_at(Cell cell) const { return base[BaseBlocks::offset_of(cell, width)]; }

    [[nodiscard]] std::span<const Solid> solids_at(Cell cell) const {
        const std::uint32_t offset = first_index[IndexBlocks::holding(cell, width)];
        if (offset == 0) {
            return {};
        }
        const Run run = second_index[offset - 1 + IndexBlocks::place_of(cell)];
        return std::span(solids).subspan(run.start, run.count);
    }

    friend bool operator==(const Terrain&, const Terrain&) = default;
};

} // namespace broadside::sea
