#pragma once

#include "wire/bytes.hpp"

namespace broadside::wire {

/// XXH3, 64 bits. Passing the last result as `seed` chains checksums together.
std::uint64_t checksum(ByteView data, std::uint64_t seed = 0);

} // namespace broadside::wire
