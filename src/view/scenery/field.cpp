#include "view/scenery/field.hpp"

#include <algorithm>
#include <utility>

namespace broadside::view::scenery {
namespace {

constexpr std::size_t node_pitch = 8;

/// The Catmull-Rom weight, in 65536ths, that each pixel of a cell gives to the node `cells` further on.
constexpr std::array<std::int16_t, node_pitch> spline_weights(float cells) {
    std::array<std::int16_t, node_pitch> weights{};
    for (std::size_t pixel = 0; pixel < node_pitch; ++pixel) {
        const float offset = (static_cast<float>(pixel) + 0.5F) / node_pitch - 0.5F - cells;
        const float t = std::max(offset, -offset);
        const float weight = t < 1 ? (1.5F * t - 2.5F) * t * t + 1 : ((2.5F - 0.5F * t) * t - 4) * t + 2;
        weights[pixel] = static_cast<std::int16_t>(t < 2 ? weight * 65536 : 0);
    }
    return weights;
}

/// The spline through five nodes at one pixel of the middle node's cell. Weighing the others' differences from that
/// node keeps every weight under a half, and so within sixteen bits.
inline std::int16_t spline(std::size_t pixel, std::array<std::int16_t, 5> nodes) {
    static constexpr std::array weights{spline_weights(-2), spline_weights(-1), spline_weights(1), spline_weights(2)};
    const auto pull = [&](std::size_t node, std::size_t weight) {
        return static_cast<std::int16_t>(static_cast<std::int16_t>(nodes[node] - nodes[2]) * weights[weight][pixel] >>
                                         16);
    };
    return static_cast<std::int16_t>(nodes[2] + pull(0, 0) + pull(1, 1) + pull(3, 2) + pull(4, 3));
}

/// Calls `step` with each number below `Count`. Only a loop with no loop inside it is done many pixels at a stroke.
template <std::size_t Count>
inline void unrolled(auto step) {
    [&]<std::size_t... Index>(std::index_sequence<Index...>) { (step(Index), ...); }(std::make_index_sequence<Count>{});
}

/// The pixels that are above `limit`. `strip_at(x)` gives the columns from `x` eastward, as many as `Bits` has bits.
template <class Bits>
Mask mask_above(auto limit, auto strip_at) {
    constexpr std::size_t width = 8 * sizeof(Bits);
    std::array<std::array<Bits, work_side>, work_side / width> strips;
    for (std::size_t strip = 0; strip < strips.size(); ++strip) {
        const auto value_at = strip_at(strip * width);
        for (std::size_t y = 0; y < work_side; ++y) {
            Bits bits = 0;
            unrolled<width>([&](std::size_t x) { bits |= static_cast<Bits>(value_at(x, y) > limit ? 1U << x : 0); });
            strips[strip][y] = bits;
        }
    }
    return Mask::from_rows([&](int y) {
        Mask::Row row = 0;
        unrolled<work_side / width>(
            [&](std::size_t strip) { row |= Mask::Row{strips[strip][static_cast<std::size_t>(y)]} << strip * width; });
        return row;
    });
}

} // namespace

Field Field::through(const Nodes& nodes) {
    std::array<Column, node_side> lines;
    for (std::size_t x = 0; x < node_side; ++x) {
        for (std::size_t cell = 0; cell < work_side / node_pitch; ++cell) {
            const std::int16_t* line = &nodes[x][cell];
            for (std::size_t pixel = 0; pixel < node_pitch; ++pixel) {
                lines[x][cell * node_pitch + pixel] = spline(pixel, {line[0], line[1], line[2], line[3], line[4]});
            }
        }
    }
    Field field;
    for (std::size_t cell = 0; cell < work_side / node_pitch; ++cell) {
        for (std::size_t y = 0; y < work_side; ++y) {
            const std::array line{lines[cell][y], lines[cell + 1][y], lines[cell + 2][y], lines[cell + 3][y],
                                  lines[cell + 4][y]};
            unrolled<node_pitch>(
                [&](std::size_t pixel) { field.columns_[cell * node_pitch + pixel][y] = spline(pixel, line); });
        }
    }
    return field;
}

Field operator+(const Field& a, const Field& b) {
    return Field::sum(a, b);
}

Field operator+(const Field& a, const Texture& b) {
    return Field::sum(a, b);
}

Field operator+(const Texture& a, const Texture& b) {
    return Field::sum(a, b);
}

Mask operator>(const Field& field, float level) {
    return mask_above<std::uint16_t>(Field::fixed(level), [&](std::size_t west) {
        return [strip = &field.columns_[west]](std::size_t x, std::size_t y) { return strip[x][y]; };
    });
}

Mask operator>(const Texture& texture, float level) {
    // The level is brought to the texels' scale, so that they need not be widened.
    const int limit = std::clamp(Field::fixed(level) * (1 << Texture::gain_bits) / texture.gain_, -128, 127);
    return mask_above<std::uint8_t>(static_cast<std::int8_t>(limit), [&](std::size_t west) {
        return [strip = &(*texture.texels_)[(texture.west_ + west) % Texture::period],
                north = texture.north_](std::size_t x, std::size_t y) { return strip[x][north + y]; };
    });
}

} // namespace broadside::view::scenery
