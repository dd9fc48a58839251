#include "wire/log_format.hpp"

#include "wire/checksum.hpp"

#include <numeric>

namespace broadside::wire {

std::uint64_t LogCursor::checksum_to(ByteView log, std::size_t end) const {
    return checksum(log.subspan(sealed_offset, end - sealed_offset), last_checksum);
}

void LogCursor::seal(std::size_t end, std::uint64_t checksum) {
    offset = end;
    sealed_offset = end;
    sealed_ticks = ticks;
    last_checksum = checksum;
}

std::uint8_t byte_sum(ByteView bytes) {
    return static_cast<std::uint8_t>(std::accumulate(bytes.begin(), bytes.end(), 0U));
}

} // namespace broadside::wire
