#pragma once

#include "core/geometry.hpp"

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace broadside::sea {

/// The most cells that a chart has along either side.
inline constexpr std::int32_t max_side = 256;

/// A rectangle of cells. Iterating visits them row by row.
struct Box {
    Cell corner; ///< The north-west cell.
    std::int32_t width = 0;
    std::int32_t height = 0;

    /// The square that reaches `reach` cells out from `centre`.
    static constexpr Box around(Cell centre, std::int32_t reach) { return Box{centre, 1, 1}.grown(reach); }

    [[nodiscard]] constexpr Box grown(std::int32_t by) const {
        return {corner - Cell{by, by}, width + 2 * by, height + 2 * by};
    }

    [[nodiscard]] constexpr Cell last() const { return corner + Cell{width - 1, height - 1}; }
    [[nodiscard]] constexpr Cell centre() const { return corner + Cell{width / 2, height / 2}; }
    [[nodiscard]] constexpr std::int32_t area() const { return width * height; }

    [[nodiscard]] constexpr bool contains(Cell cell) const {
        return cell.x >= corner.x && cell.y >= corner.y && cell.x < corner.x + width && cell.y < corner.y + height;
    }

    /// The part that is also inside `other`.
    [[nodiscard]] constexpr Box clipped(const Box& other) const {
        const Cell from{corner.x > other.corner.x ? corner.x : other.corner.x,
                        corner.y > other.corner.y ? corner.y : other.corner.y};
        const Cell to{last().x < other.last().x ? last().x : other.last().x,
                      last().y < other.last().y ? last().y : other.last().y};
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

/// One value for each cell of a rectangle whose corner is (0, 0).
template <class T>
class Grid {
public:
    Grid() = default;
    Grid(std::int32_t width, std::int32_t height, T value = {})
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

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    [[nodiscard]] std::size_t offset(Cell cell) const { return static_cast<std::size_t>(cell.y * width_ + cell.x); }

    std::int32_t width_ = 0;
    std::int32_t height_ = 0;
    std::vector<T> values_;
};

} // namespace broadside::sea
