#pragma once

#include "core/geometry.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace broadside::sea {

/// The most cells that a chart has along either side.
inline constexpr std::int32_t max_side = 256;

/// Orders cells row by row.
constexpr bool reads_before(Cell a, Cell b) {
    return a.y != b.y ? a.y < b.y : a.x < b.x;
}

/// The square of the distance between two cells, in cells.
constexpr std::int32_t spacing_squared(Cell a, Cell b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

constexpr bool within_cells(Cell a, Cell b, std::int32_t reach) {
    return spacing_squared(a, b) <= reach * reach;
}

/// A rectangle of cells. Iterating visits them row by row.
struct Box {
    Cell corner; ///< The north-west cell.
    std::int32_t width = 0;
    std::int32_t height = 0;

    /// The smallest box that holds both cells.
    static constexpr Box spanning(Cell a, Cell b) {
        const Cell from{std::min(a.x, b.x), std::min(a.y, b.y)};
        return {from, std::max(a.x, b.x) - from.x + 1, std::max(a.y, b.y) - from.y + 1};
    }

    /// The square that reaches `reach` cells out from `centre`.
    static constexpr Box around(Cell centre, std::int32_t reach) { return Box{centre, 1, 1}.grown(reach); }

    [[nodiscard]] constexpr Box grown(std::int32_t by) const {
        return {corner - Cell{by, by}, width + 2 * by, height + 2 * by};
    }

    [[nodiscard]] constexpr Box moved(Cell by) const { return {corner + by, width, height}; }

    /// Widened to take in `cell`.
    [[nodiscard]] constexpr Box including(Cell cell) const {
        return area() == 0 ? Box{cell, 1, 1}
                           : spanning({std::min(corner.x, cell.x), std::min(corner.y, cell.y)},
                                      {std::max(last().x, cell.x), std::max(last().y, cell.y)});
    }

    [[nodiscard]] constexpr Cell last() const { return corner + Cell{width - 1, height - 1}; }
    [[nodiscard]] constexpr Cell centre() const { return corner + Cell{width / 2, height / 2}; }
    [[nodiscard]] constexpr std::int32_t area() const { return width * height; }

    [[nodiscard]] constexpr bool contains(Cell cell) const {
        return cell.x >= corner.x && cell.y >= corner.y && cell.x < corner.x + width && cell.y < corner.y + height;
    }

    /// Its cell that is nearest to `cell`.
    [[nodiscard]] constexpr Cell nearest_to(Cell cell) const {
        return {std::clamp(cell.x, corner.x, last().x), std::clamp(cell.y, corner.y, last().y)};
    }

    /// The part that is also inside `other`.
    [[nodiscard]] constexpr Box clipped(const Box& other) const {
        const Cell from{std::max(corner.x, other.corner.x), std::max(corner.y, other.corner.y)};
        const Cell to{std::min(last().x, other.last().x), std::min(last().y, other.last().y)};
        return to.x < from.x || to.y < from.y ? Box{} : Box{from, to.x - from.x + 1, to.y - from.y + 1};
    }

    struct Iterator {
        Cell cell;
        std::int32_t west = 0;
        std::int32_t east = 0;

        constexpr Cell operator*() const { return cell; }
        constexpr bool operator!=(const Iterator& other) const { return cell.y != other.cell.y; }
        constexpr void operator++() { cell = cell.x == east ? Cell{west, cell.y + 1} : Cell{cell.x + 1, cell.y}; }
    };

    [[nodiscard]] constexpr Iterator begin() const { return {corner, corner.x, last().x}; }
    [[nodiscard]] constexpr Iterator end() const {
        return {{corner.x, width > 0 && height > 0 ? corner.y + height : corner.y}};
    }

    friend constexpr bool operator==(const Box&, const Box&) = default;
};

/// The cell of `area` that is nearest to `wanted` among those that `suits`.
std::optional<Cell> nearest_cell(const Box& area, Cell wanted, auto suits) {
    // The search widens until what it found is nearer than anything that it has not looked at.
    for (std::int32_t reach = 1;; reach *= 2) {
        const Box searched = Box::around(wanted, reach).clipped(area);
        std::optional<Cell> best;
        for (const Cell cell : searched) {
            if ((!best || spacing_squared(cell, wanted) < spacing_squared(*best, wanted)) && suits(cell)) {
                best = cell;
            }
        }
        if (searched.area() == area.area() || (best && within_cells(*best, wanted, reach))) {
            return best;
        }
    }
}

/// One value for each cell of a rectangle whose corner is (0, 0).
template <class T>
class Grid {
public:
    Grid() = default;
    Grid(std::int32_t width, std::int32_t height, const T& value = {})
        : width_(width), height_(height), values_(static_cast<std::size_t>(width * height), value) {}

    [[nodiscard]] std::int32_t width() const { return width_; }
    [[nodiscard]] std::int32_t height() const { return height_; }
    [[nodiscard]] Box box() const { return {{}, width_, height_}; }

    [[nodiscard]] bool contains(Cell cell) const {
        return static_cast<std::uint32_t>(cell.x) < static_cast<std::uint32_t>(width_) &&
               static_cast<std::uint32_t>(cell.y) < static_cast<std::uint32_t>(height_);
    }

    T& operator[](Cell cell) { return values_[offset(cell)]; }
    const T& operator[](Cell cell) const { return values_[offset(cell)]; }

    /// The cell's value, or `outside` for a cell beyond the edge.
    [[nodiscard]] T at(Cell cell, T outside = {}) const { return contains(cell) ? (*this)[cell] : outside; }

    /// Row by row.
    [[nodiscard]] std::span<T> values() { return values_; }
    [[nodiscard]] std::span<const T> values() const { return values_; }

    /// A grid of `convert(value)`.
    [[nodiscard]] auto map(auto convert) const {
        Grid<decltype(convert(T{}))> converted(width_, height_);
        std::transform(values_.begin(), values_.end(), converted.values().begin(), convert);
        return converted;
    }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    [[nodiscard]] std::size_t offset(Cell cell) const {
        const std::int32_t place = cell.y * width_ + cell.x;
        return static_cast<std::size_t>(place);
    }

    std::int32_t width_ = 0;
    std::int32_t height_ = 0;
    std::vector<T> values_;
};

} // namespace broadside::sea
