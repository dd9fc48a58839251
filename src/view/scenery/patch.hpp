#pragma once

#include "core/geometry.hpp"
#include "view/gfx/canvas.hpp"

#include <bit>
#include <optional>
#include <utility>
#include <vector>

namespace broadside::view::scenery {

inline constexpr int patch_side = 48;
inline constexpr int patch_cells = patch_side / pixels_per_cell;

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

/// A part of every cycle.
class Beats {
public:
    static constexpr int last = beats_per_cycle - 1;

    /// A bit for each sixteenth of the cycle.
    using Rough = std::uint16_t;

    /// The start wraps.
    Beats(int start, int count)
        : start_(static_cast<std::uint8_t>(start & last)), count_(static_cast<std::uint8_t>(std::min(count, last))) {}

    [[nodiscard]] int start() const { return start_; }
    [[nodiscard]] int count() const { return count_; }
    [[nodiscard]] bool include(int beat) const { return ((beat - start_) & last) < count_; }

    /// The sixteenths that it touches.
    [[nodiscard]] Rough roughly() const {
        constexpr int each = beats_per_cycle / 16;
        const int touched = (start_ % each + count_ + each - 1) / each;
        return std::rotl(static_cast<Rough>((1U << touched) - 1), start_ / each);
    }

private:
    std::uint8_t start_;
    std::uint8_t count_;
};

/// A pixel that takes another colour for part of every cycle. A few hundred of these set a whole shore moving.
/// It is one word, since they take a quarter of the picture's memory.
class Flicker {
public:
    /// `place` counts a patch's pixels row by row.
    Flicker(int place, Colour unlit, Colour lit, Beats beats)
        : bits_(static_cast<std::uint32_t>(beats.start()) << 25 |
                static_cast<std::uint32_t>(beats.count() << 18 | place << 6 |
                                           (static_cast<int>(unlit) ^ static_cast<int>(lit)))) {}

    [[nodiscard]] Beats beats() const { return {field(25, 7), field(18, 7)}; }

    /// Changes its pixel from either of its colours to the other.
    void toggle(Colour* pixels) const {
        Colour& pixel = pixels[field(6, 12)];
        pixel = static_cast<Colour>(static_cast<int>(pixel) ^ field(0, 6));
    }

private:
    static_assert(colour_count <= 1 << 6 && patch_side * patch_side <= 1 << 12 && beats_per_cycle == 1 << 7);

    [[nodiscard]] int field(int first, int width) const {
        return static_cast<int>(bits_ >> first) & ((1 << width) - 1);
    }

    std::uint32_t bits_;
};

/// A finished square of the picture. It stays as it was last drawn, so from one beat to the next few pixels change.
class Patch {
public:
    /// No flicker is lit in `image`. `overhead` is what torpedoes pass under, and is empty for most patches.
    Patch(Image image, std::vector<Flicker> flickers, Image overhead)
        : image_(std::move(image)), flickers_(std::move(flickers)), overhead_(std::move(overhead)) {}

    void draw(const Canvas& canvas, Point corner, int beat);
    void draw_overhead(const Canvas& canvas, Point corner) const;

private:
    void show(int beat);

    Image image_;
    std::vector<Flicker> flickers_;
    Image overhead_;
    std::optional<int> shown_; ///< The beat.
};

} // namespace broadside::view::scenery
