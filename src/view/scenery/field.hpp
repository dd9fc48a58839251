#pragma once

#include "view/scenery/mask.hpp"

namespace broadside::view::scenery {

/// A number between -128 and 128 for each pixel of the working square. Sixteen bits each let the compiler do
/// eight pixels at a stroke, so whole-square arithmetic is cheaper than deciding pixel by pixel.
class Field {
public:
    static constexpr int one = 256;
    using Row = std::array<std::int16_t, work_side>;

    /// Values at the centres of the square's cells, and of two rings of cells round it.
    static constexpr int node_rings = 2;
    static constexpr int node_side = work_side / 8 + 2 * node_rings;
    using Nodes = std::array<std::array<std::int16_t, node_side>, node_side>;

    static constexpr std::int16_t fixed(float value) { return static_cast<std::int16_t>(value * one); }

    /// `row_at(y)` gives each row.
    static Field from_rows(auto row_at) {
        Field field;
        for (std::size_t y = 0; y < work_side; ++y) {
            field.rows_[y] = row_at(y);
        }
        return field;
    }

    /// The smooth surface that passes through the nodes.
    static Field through(const Nodes& nodes);

    float operator[](Point p) const {
        return static_cast<float>(rows_[static_cast<std::size_t>(p.y)][static_cast<std::size_t>(p.x)]) / one;
    }

    friend Field operator+(const Field& a, const Field& b);
    friend Mask operator>(const Field& field, float level);
    friend Mask operator<(const Field& field, float level) { return ~(field > level); }

private:
    // Every row is written before it is read, so none is cleared.
    Field() {} // NOLINT(modernize-use-equals-default)

    std::array<Row, work_side> rows_;
};

} // namespace broadside::view::scenery
