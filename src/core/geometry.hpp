#pragma once

#include <cstdint>

namespace broadside {

/// A length in 1/256 of a cell, the unit that positions have on the wire.
using Distance = std::int32_t;

inline constexpr Distance units_per_cell = 256;
inline constexpr std::int32_t pixels_per_cell = 8;
inline constexpr Distance units_per_pixel = units_per_cell / pixels_per_cell;

constexpr Distance pixels(std::int32_t count) {
    return count * units_per_pixel;
}

constexpr Distance cells(std::int32_t count) {
    return count * units_per_cell;
}

/// A position or a displacement: x grows eastward and y southward.
struct Vec {
    Distance x = 0;
    Distance y = 0;

    friend constexpr bool operator==(Vec, Vec) = default;
    friend constexpr Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec operator-(Vec a) { return {-a.x, -a.y}; }
    friend constexpr Vec operator*(Vec a, std::int32_t factor) { return {a.x * factor, a.y * factor}; }
    friend constexpr Vec operator/(Vec a, std::int32_t divisor) { return {a.x / divisor, a.y / divisor}; }
    constexpr Vec& operator+=(Vec other) { return *this = *this + other; }
    constexpr Vec& operator-=(Vec other) { return *this = *this - other; }
};

constexpr std::int64_t dot(Vec a, Vec b) {
    return std::int64_t{a.x} * b.x + std::int64_t{a.y} * b.y;
}

/// Positive when `b` lies clockwise of `a`, that is, to starboard.
constexpr std::int64_t cross(Vec a, Vec b) {
    return std::int64_t{a.x} * b.y - std::int64_t{a.y} * b.x;
}

constexpr std::int64_t length_squared(Vec v) {
    return dot(v, v);
}

constexpr bool within(Vec a, Vec b, Distance reach) {
    return length_squared(a - b) <= std::int64_t{reach} * reach;
}

/// `v * numerator / denominator`, without overflow in the middle.
constexpr Vec scaled(Vec v, std::int64_t numerator, std::int64_t denominator) {
    return {static_cast<Distance>(v.x * numerator / denominator), static_cast<Distance>(v.y * numerator / denominator)};
}

/// The square root, rounded down.
std::int32_t square_root(std::int64_t value);

inline Distance length(Vec v) {
    return square_root(length_squared(v));
}

/// `v` stretched or shrunk to the given length. Zero stays zero.
Vec with_length(Vec v, Distance new_length);

/// A square of the chart.
struct Cell {
    std::int32_t x = 0;
    std::int32_t y = 0;

    friend constexpr bool operator==(Cell, Cell) = default;
    friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
};

constexpr Cell cell_at(Vec position) {
    // A shift rounds down, so positions just off the chart's north or west edge are not taken for cell 0.
    return {position.x >> 8, position.y >> 8};
}

constexpr Vec centre_of(Cell cell) {
    return {cells(cell.x) + units_per_cell / 2, cells(cell.y) + units_per_cell / 2};
}

} // namespace broadside
