#pragma once

#include "wire/log_format.hpp"
#include "wire/play_messages.hpp"

// Each call appends one part to a log that ends at the cursor, and moves the cursor past it.

namespace broadside::wire {

/// `log` must be empty.
LogCursor write_head(Bytes& log, ByteView setup);

void write_tick(Bytes& log, LogCursor& cursor, TickMessages messages);

/// Must be called whenever `cursor.seal_due()`.
void write_seal(Bytes& log, LogCursor& cursor, std::uint64_t world_hash);

void write_end(Bytes& log, LogCursor& cursor, const End& end);

} // namespace broadside::wire
