#pragma once

#include "view/scenery/painters.hpp"

namespace broadside::view::scenery {

inline Rect pixels_of(const sea::Chart& chart) {
    return {0, 0, chart.width() * pixels_per_cell, chart.height() * pixels_per_cell};
}

/// A chart's patches, each painted when it is first wanted and again when something near it breaks or is mended.
/// Canvases are in the chart's coordinates, and clipped to it.
class Patchwork {
public:
    explicit Patchwork(const Survey& survey);

    void follow(const sea::Breaches& breaches);
    void draw(const Canvas& canvas, int beat);
    void draw_overhead(const Canvas& canvas) const;

    /// False when nothing is left that is worth painting before it is seen.
    bool paint_ahead();

private:
    [[nodiscard]] sea::Box places_under(Rect area) const;
    /// Plain water is so quick to paint that it is not worth the memory until it is seen.
    [[nodiscard]] bool is_plain(Cell place) const;
    const Patch& painted(Cell place);

    const Survey& survey_;
    sea::Breaches breaches_;
    sea::Grid<Patch> patches_;
    std::vector<Cell> waiting_; ///< Places to paint ahead, with the most urgent last.
};

} // namespace broadside::view::scenery
