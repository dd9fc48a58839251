#include "wire/checksum.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace broadside::wire {

std::uint64_t checksum(ByteView data, std::uint64_t seed) {
    return XXH3_64bits_withSeed(data.data(), data.size(), seed);
}

} // namespace broadside::wire
