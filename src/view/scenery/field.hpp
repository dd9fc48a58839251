#pragma once

#include "view/scenery/mask.hpp"

// Fields and textures are stored column by column. The compiler can then compare a column of pixels at a stroke,
// and each answer lands in its own row of a mask.

namespace broadside::view::scenery {

/// A number between -128 and 128 for each pixel of the working square. Sixteen bits each let the compiler do
/// eight pixels at a stroke, so whole-square arithmetic is cheaper than deciding pixel by pixel.
class Field {
public:
    static constexpr int one = 256;

    /// Values at the centres of the square's cells, and of two rings of cells round it.
    static constexpr int node_rings = 2;
    static constexpr int node_side = work_side / 8 + 2 * node_rings;
    using Nodes = std::array<std::array<std::int16_t, node_side>, node_side>;

    static constexpr std::int16_t fixed(float value) { return static_cast<std::int16_t>(value * one); }

    /// The smooth surface that passes through the nodes.
    static Field through(const Nodes& nodes);

    /// Of two fields or textures.
    static Field sum(const auto& a, const auto& b) {
        Field field;
        for (std::size_t x = 0; x < work_side; ++x) {
            // The compiler cannot tell that `field` is neither of the others, but it can for a local.
            Column column;
            for (std::size_t y = 0; y < work_side; ++y) {
                column[y] = static_cast<std::int16_t>(a.fixed_at(x, y) + b.fixed_at(x, y));
            }
            field.columns_[x] = column;
        }
        return field;
    }

    [[nodiscard]] std::int16_t fixed_at(std::size_t x, std::size_t y) const { return columns_[x][y]; }

    float operator[](Point p) const {
        return static_cast<float>(fixed_at(static_cast<std::size_t>(p.x), static_cast<std::size_t>(p.y))) / one;
    }

    friend Mask operator>(const Field& field, float level);
    friend Mask operator<(const Field& field, float level) { return ~(field > level); }

private:
    using Column = std::array<std::int16_t, work_side>;

    // Every column is written before it is read, so none is cleared.
    Field() {} // NOLINT(modernize-use-equals-default)

    std::array<Column, work_side> columns_;
};

/// A repeating pattern as it lies under the working square. It serves as a field, and costs nothing to make.
class Texture {
public:
    static constexpr std::size_t period = 128;

    /// In 128ths. Each column runs on into its own beginning, so that a working square is read without wrapping.
    using Texels = std::array<std::array<std::int8_t, period + work_side>, period>;

    /// `corner` is the working square's, and its x is a multiple of 8. `strength` is above 0 and under 8.
    Texture(const Texels& texels, Point corner, float strength)
        : texels_(&texels), west_(static_cast<std::size_t>(corner.x) % period),
          north_(static_cast<std::size_t>(corner.y) % period),
          gain_(static_cast<std::int16_t>(strength * (Field::one << gain_bits) / 128)) {}

    [[nodiscard]] std::int16_t fixed_at(std::size_t x, std::size_t y) const {
        const auto scaled = static_cast<std::int16_t>((*texels_)[(west_ + x) % period][north_ + y] * gain_);
        return static_cast<std::int16_t>(scaled >> gain_bits);
    }

    float operator[](Point p) const {
        return static_cast<float>(fixed_at(static_cast<std::size_t>(p.x), static_cast<std::size_t>(p.y))) / Field::one;
    }

    friend Mask operator>(const Texture& texture, float level);
    friend Mask operator<(const Texture& texture, float level) { return ~(texture > level); }

private:
    static constexpr int gain_bits = 4; ///< As fine as sixteen bits allow.

    const Texels* texels_;
    std::size_t west_;
    std::size_t north_;
    std::int16_t gain_;
};

Field operator+(const Field& a, const Field& b);
Field operator+(const Field& a, const Texture& b);
Field operator+(const Texture& a, const Texture& b);

} // namespace broadside::view::scenery
