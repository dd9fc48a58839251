#pragma once

#include "view/scenery/painters.hpp"

#include <limits>
#include <memory>

namespace broadside::view::scenery {

inline Rect pixels_of(const sea::Chart& chart) {
    return {0, 0, chart.width() * pixels_per_cell, chart.height() * pixels_per_cell};
}

/// A chart's patches, each painted when it is first wanted and again when something near it breaks or is mended.
/// Those round the spawns, where cameras jump to, are always kept; of the rest, only the most recently seen.
/// Canvases are in the chart's coordinates, and clipped to it.
class Patchwork {
public:
    explicit Patchwork(const Survey& survey);

    void follow(const sea::Breaches& breaches);
    void draw(const Canvas& canvas, int beat);
    void draw_overhead(const Canvas& canvas) const;

    /// Until the next `paint_ahead`, only so many are painted, and the rest are sketched.
    void hurry();

    /// Paints a few more of the patches round the spawns. False when all of those are done.
    bool paint_ahead();

private:
    static constexpr int unlimited = std::numeric_limits<int>::max();

    struct Slot {
        std::unique_ptr<Patch> patch;
        std::unique_ptr<Patch> unbroken; ///< Its picture from before it was spoiled, if it had one, for the next round.
        std::uint32_t last_seen = 0;
        bool spoiled = false;  ///< Something near it has broken.
        bool reserved = false; ///< It is home, or has one of the outlying places.
    };

    [[nodiscard]] sea::Box places_under(Rect area) const;
    [[nodiscard]] std::size_t index_of(Cell place) const;
    Slot& slot_at(Cell place) { return slots_[index_of(place)]; }
    void paint(Cell place);
    void reserve_outlying(Cell place);
    void spoil_near(Cell cell);
    void mend_all();

    const Survey& survey_;
    sea::Breaches breaches_;
    sea::Box places_;
    std::vector<Slot> slots_;
    std::vector<Cell> home_; ///< Nearest the spawns first.
    std::size_t home_done_ = 0;
    std::vector<Cell> outlying_;
    std::uint32_t draws_ = 0;
    int allowance_ = unlimited; ///< Patches that may still be painted in this frame.
};

} // namespace broadside::view::scenery
