#pragma once

#include "core/geometry.hpp"
#include "view/gfx/canvas.hpp"

#include <vector>

namespace broadside::view::scenery {

inline constexpr int patch_side = 48;

/// Surf, wave marks and glints all repeat after this many beats.
inline constexpr int beats_per_cycle = 128;

constexpr int beat_at(float seconds) {
    constexpr float beats_per_second = 30;
    return static_cast<int>(seconds * beats_per_second);
}

constexpr Point corner_of(Cell cell) {
    return {cell.x * pixels_per_cell, cell.y * pixels_per_cell};
}

constexpr Point middle_of(Cell cell) {
    return corner_of(cell) + Point{pixels_per_cell / 2, pixels_per_cell / 2};
}

constexpr Cell cell_under(Point pixel) {
    return cell_at({pixels(pixel.x), pixels(pixel.y)});
}

/// A pixel that takes another colour for part of every cycle. A few hundred of these set a whole shore moving.
struct Flicker {
    std::uint32_t x : 6;
    std::uint32_t y : 6;
    std::uint32_t start : 7;
    std::uint32_t beats : 7;
    std::uint32_t colour : 6;
};

/// A finished square of the picture.
struct Patch {
    Image image;
    std::vector<Flicker> flickers;
    Image overhead; ///< What torpedoes pass under. Most patches have none.

    [[nodiscard]] bool painted() const { return image.width() > 0; }

    void draw(const Canvas& canvas, Point corner, int beat) const;
};

} // namespace broadside::view::scenery
