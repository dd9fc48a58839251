#include "view/scenery/field.hpp"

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

/// Eight bytes that are each 0 or 1, as eight bits with the first byte lowest.
Mask::Row packed(std::uint64_t bytes) {
    constexpr std::uint64_t gather =
        std::endian::native == std::endian::little ? 0x0102040810204080 : 0x8040201008040201;
    return bytes * gather >> 56;
}

} // namespace

Field Field::through(const Nodes& nodes) {
    std::array<Row, node_side> across;
    for (std::size_t y = 0; y < node_side; ++y) {
        for (std::size_t cell = 0; cell < work_side / node_pitch; ++cell) {
            const std::int16_t* line = &nodes[y][cell];
            for (std::size_t pixel = 0; pixel < node_pitch; ++pixel) {
                across[y][cell * node_pitch + pixel] = spline(pixel, {line[0], line[1], line[2], line[3], line[4]});
            }
        }
    }
    return from_rows([&](std::size_t y) {
        const Row* lines = &across[y / node_pitch];
        Row row;
        for (std::size_t x = 0; x < work_side; ++x) {
            row[x] = spline(y % node_pitch, {lines[0][x], lines[1][x], lines[2][x], lines[3][x], lines[4][x]});
        }
        return row;
    });
}

Field operator+(const Field& a, const Field& b) {
    Field sum;
    for (std::size_t y = 0; y < work_side; ++y) {
        for (std::size_t x = 0; x < work_side; ++x) {
            sum.rows_[y][x] = static_cast<std::int16_t>(a.rows_[y][x] + b.rows_[y][x]);
        }
    }
    return sum;
}

Mask operator>(const Field& field, float level) {
    // All the comparing comes before any of the packing, so that the compiler can do each in its own way.
    const std::int16_t limit = Field::fixed(level);
    std::array<std::array<std::uint8_t, work_side>, work_side> above;
    for (std::size_t y = 0; y < work_side; ++y) {
        for (std::size_t x = 0; x < work_side; ++x) {
            above[y][x] = field.rows_[y][x] > limit ? 1 : 0;
        }
    }
    return Mask::from_rows([&](int y) {
        const auto eights = std::bit_cast<std::array<std::uint64_t, 8>>(above[static_cast<std::size_t>(y)]);
        const auto part = [&](std::size_t index) { return packed(eights[index]) << 8 * index; };
        return part(0) | part(1) | part(2) | part(3) | part(4) | part(5) | part(6) | part(7);
    });
}

} // namespace broadside::view::scenery
