#pragma once

#include "sea/chart.hpp"

#include <algorithm>

namespace broadside::view::scenery {

/// How far each cell is from the shore, from which the coast and the bands of colour on both sides of it are drawn.
/// Cells beyond the chart's edge repeat the edge.
class Soundings {
public:
    explicit Soundings(const sea::Chart& chart);

    /// Pixels inland from the shore, or negative at sea. It is smoothed, but never puts a cell on the wrong side.
    [[nodiscard]] float inland(Cell cell) const;

    /// The same with coves and points added, which keep to that rule too.
    [[nodiscard]] float coast(Cell cell) const;

    /// How deep the water looks, as pixels from a shore that would make it so. Reefs and ruins count too.
    [[nodiscard]] float depth(Cell cell) const;

private:
    [[nodiscard]] Cell place_of(Cell cell) const;

    sea::Box chart_;
    sea::Grid<std::int16_t> inland_;
    sea::Grid<std::uint8_t> from_shoal_;
};

/// The cell of `box` that is nearest to `cell`.
constexpr Cell kept_within(const sea::Box& box, Cell cell) {
    return {std::clamp(cell.x, box.corner.x, box.last().x), std::clamp(cell.y, box.corner.y, box.last().y)};
}

} // namespace broadside::view::scenery
