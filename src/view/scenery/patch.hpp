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
class Flicker {
public:
    Flicker(Point place, Colour colour, int start, int beats)
        : bits_(static_cast<std::uint32_t>((start & last_beat) << 19 | std::min(beats, last_beat) << 12 | place.y << 6 |
                                           place.x)
                    << 6 |
                static_cast<std::uint32_t>(colour)) {}

    [[nodiscard]] Point place() const { return {field(6, 6), field(12, 6)}; }
    [[nodiscard]] Colour colour() const { return static_cast<Colour>(field(0, 6)); }
    [[nodiscard]] bool lit(int beat) const { return ((beat - start()) & last_beat) < beats(); }
    [[nodiscard]] Flicker recoloured(const Shade& shade) const { return {place(), shade(colour()), start(), beats()}; }

private:
    static constexpr int last_beat = beats_per_cycle - 1;

    [[nodiscard]] int field(int first, int width) const {
        return static_cast<int>(bits_ >> first) & ((1 << width) - 1);
    }
    [[nodiscard]] int beats() const { return field(18, 7); }
    [[nodiscard]] int start() const { return field(25, 7); }

    std::uint32_t bits_; ///< Packed, since a huge sea has a quarter of a million.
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
