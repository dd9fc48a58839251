#pragma once

#include "wire/checksum.hpp"

namespace broadside::testing {

/// Gives changed chart bytes the length and checksum that they should have, so that the change itself is judged.
inline wire::Bytes resealed(wire::Bytes bytes) {
    constexpr std::size_t length_at = 14;
    constexpr std::size_t checksum_size = 8;
    if (bytes.size() >= length_at + 4 + checksum_size) {
        for (std::size_t i = 0; i < 4; ++i) {
            bytes[length_at + i] = static_cast<std::uint8_t>(bytes.size() >> (8 * i));
        }
        bytes.resize(bytes.size() - checksum_size);
        wire::Writer(bytes).field(wire::checksum(bytes));
    }
    return bytes;
}

} // namespace broadside::testing
