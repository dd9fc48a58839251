#pragma once

#include "sea/chart.hpp"

namespace broadside::view::scenery {

/// How far each cell is from the shore, from which the coast and the bands of colour on both sides of it are drawn.
/// Cells beyond the chart's edge repeat the edge.
class Soundings {
public:
    explicit Soundings(const sea::Chart& chart);

    /// Pixels inland from the shore, or negative at sea. It is smoothed, but never puts a cell on the wrong side.
    [[nodiscard]] float inland(Cell cell) const { return static_cast<float>(at(cell).inland) / steps_per_pixel; }

    /// The same with coves and points added, which keep to that rule too.
    [[nodiscard]] float coast(Cell cell) const;

    /// How deep the water looks, as pixels from a shore that would make it so. Reefs and ruins count too.
    [[nodiscard]] float depth(Cell cell) const;

private:
    static constexpr int steps_per_pixel = 2;

    struct Sounding {
        std::int8_t inland = 0;      ///< In steps.
        std::uint8_t from_shoal = 0; ///< In pixels.
    };

    [[nodiscard]] Sounding at(Cell cell) const { return soundings_[soundings_.box().nearest_to(cell)]; }

    sea::Grid<Sounding> soundings_;
};

} // namespace broadside::view::scenery
