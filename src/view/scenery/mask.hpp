#pragma once

#include "view/gfx/rect.hpp"

#include <array>
#include <bit>
#include <cstdint>

namespace broadside::view::scenery {

/// The side of the square that painters work in. It makes a row of a mask one machine word.
inline constexpr int work_side = 64;

/// A set of the pixels in the working square. Moving or growing it spoils that many pixels at the square's edge.
class Mask {
public:
    using Row = std::uint64_t; ///< The lowest bit is the west end.

    /// The pixels of `area` that are in the square.
    static Mask of(Rect area);

    /// `row_at(y)` gives each row.
    static Mask from_rows(auto row_at) {
        Mask mask;
        for (int y = 0; y < work_side; ++y) {
            mask[y] = row_at(y);
        }
        return mask;
    }

    Row& operator[](int y) { return rows_[static_cast<std::size_t>(y)]; }
    Row operator[](int y) const { return rows_[static_cast<std::size_t>(y)]; }

    [[nodiscard]] bool empty() const;
    void add(Rect area);

    [[nodiscard]] Mask moved(int east, int south) const;
    /// With the four neighbours of every pixel, that many times over.
    [[nodiscard]] Mask grown(int times = 1) const;
    [[nodiscard]] Mask shrunk(int times = 1) const { return ~(~*this).grown(times); }
    /// All that it passes over in moving south by `rows`, or north if that is negative.
    [[nodiscard]] Mask swept(int rows) const;
    /// The pixels whose neighbour in that direction is outside the set.
    [[nodiscard]] Mask edge(int east, int south) const { return *this - moved(-east, -south); }
    /// Without spikes and notches that are one pixel wide.
    [[nodiscard]] Mask tidied() const;

    void for_each(auto visit) const {
        for (int y = 0; y < work_side; ++y) {
            for (Row row = (*this)[y]; row != 0; row &= row - 1) {
                visit(Point{std::countr_zero(row), y});
            }
        }
    }

    friend Mask operator~(const Mask& a);
    friend Mask operator&(const Mask& a, const Mask& b);
    friend Mask operator|(const Mask& a, const Mask& b);
    friend Mask operator-(const Mask& a, const Mask& b);

private:
    std::array<Row, work_side> rows_{};
};

/// The bits of a row from column `x` eastward.
constexpr Mask::Row columns_from(int x) {
    return x >= work_side ? 0 : ~Mask::Row{0} << std::max(x, 0);
}

/// A tile eight pixels wide, repeated over the square. Each byte is a row, written with its west end on the left.
/// The square's corner is on a cell's, so a tile of 1, 2, 4 or 8 rows joins up across the chart.
Mask pattern(std::initializer_list<std::uint8_t> rows);

inline Mask chequer() {
    return pattern({0b10101010, 0b01010101});
}

} // namespace broadside::view::scenery
