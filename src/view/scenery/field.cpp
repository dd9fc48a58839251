#include "view/scenery/field.hpp"

namespace broadside::view::scenery {
namespace {

constexpr std::size_t node_pitch = 8;
constexpr std::size_t spline_taps = 4;

/// Catmull-Rom weights of four nodes in a line, for each pixel between the middle two.
constexpr auto spline_weights = [] {
    std::array<std::array<float, node_pitch>, spline_taps> weights{};
    for (std::size_t pixel = 0; pixel < node_pitch; ++pixel) {
        const float t = (static_cast<float>(pixel) + 0.5F) / node_pitch;
        weights[0][pixel] = ((2 - t) * t - 1) * t / 2;
        weights[1][pixel] = ((3 * t - 5) * t * t + 2) / 2;
        weights[2][pixel] = ((4 - 3 * t) * t + 1) * t / 2;
        weights[3][pixel] = (t - 1) * t * t / 2;
    }
    return weights;
}();

constexpr float spline(std::size_t pixel, float a, float b, float c, float d) {
    return a * spline_weights[0][pixel] + b * spline_weights[1][pixel] + c * spline_weights[2][pixel] +
           d * spline_weights[3][pixel];
}

/// Eight bytes that are each 0 or 1, as eight bits with the first byte lowest.
Mask::Row packed(std::uint64_t bytes) {
    constexpr std::uint64_t gather =
        std::endian::native == std::endian::little ? 0x0102040810204080 : 0x8040201008040201;
    return bytes * gather >> 56;
}

} // namespace

Field Field::through(const Nodes& nodes) {
    // Nodes are at cells' centres, so the stretches between them begin half a cell before the square does.
    constexpr std::size_t lead = node_pitch / 2;
    std::array<std::array<float, work_side + node_pitch>, node_side> across;
    for (std::size_t y = 0; y < node_side; ++y) {
        for (std::size_t x = 0; x + spline_taps <= node_side; ++x) {
            for (std::size_t pixel = 0; pixel < node_pitch; ++pixel) {
                across[y][x * node_pitch + pixel] =
                    one * spline(pixel, nodes[y][x], nodes[y][x + 1], nodes[y][x + 2], nodes[y][x + 3]);
            }
        }
    }
    return from_rows([&](std::size_t y) {
        const auto* lines = &across[(y + lead) / node_pitch];
        const std::size_t pixel = (y + lead) % node_pitch;
        Row row;
        for (std::size_t x = 0; x < work_side; ++x) {
            const std::size_t at = x + lead;
            row[x] = static_cast<std::int16_t>(spline(pixel, lines[0][at], lines[1][at], lines[2][at], lines[3][at]));
        }
        return row;
    });
}

Field operator+(const Field& a, const Field& b) {
    return Field::from_rows([&](std::size_t y) {
        Field::Row row;
        for (std::size_t x = 0; x < work_side; ++x) {
            row[x] = static_cast<std::int16_t>(a.rows_[y][x] + b.rows_[y][x]);
        }
        return row;
    });
}

Mask operator>(const Field& field, float level) {
    const auto limit = static_cast<std::int16_t>(level * Field::one);
    return Mask::from_rows([&](int y) {
        std::array<std::uint8_t, work_side> above;
        for (std::size_t x = 0; x < work_side; ++x) {
            above[x] = field.rows_[static_cast<std::size_t>(y)][x] > limit ? 1 : 0;
        }
        Mask::Row row = 0;
        int shift = 0;
        for (const std::uint64_t eight : std::bit_cast<std::array<std::uint64_t, work_side / 8>>(above)) {
            row |= packed(eight) << shift;
            shift += 8;
        }
        return row;
    });
}

} // namespace broadside::view::scenery
