#include "core/geometry.hpp"

#include <bit>

namespace broadside {

std::int32_t square_root(std::int64_t value) {
    if (value <= 0) {
        return 0;
    }
    // Newton's method falls steadily to the answer from any guess above it.
    const auto square = static_cast<std::uint64_t>(value);
    const auto half_bits = (std::bit_width(square) + 1) / 2;
    std::uint64_t root = std::uint64_t{1} << half_bits;
    std::uint64_t better = (root + (square >> half_bits)) / 2;
    while (better < root) {
        root = better;
        better = (root + square / root) / 2;
    }
    return static_cast<std::int32_t>(root);
}

Vec with_length(Vec v, Distance new_length) {
    const Distance old_length = length(v);
    return old_length == 0 ? Vec{} : scaled(v, new_length, old_length);
}

} // namespace broadside
