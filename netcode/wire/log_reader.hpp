#pragma once

#include "wire/log_format.hpp"
#include "wire/play_messages.hpp"

#include <optional>

// A log is read from bytes that may still be arriving: running out is an answer, not an error.

namespace broadside::wire {

struct LogHead {
    ByteView setup;
    LogCursor first_tick;
};

/// Nothing while the head is incomplete. Throws if this is no log, is from a newer game, or has a damaged setup.
std::optional<LogHead> read_head(ByteView log);

/// One tick, whose messages are in the caller's list.
struct TickRead {};
/// The bytes stop before the next record does.
struct RanOut {};
/// The log cannot be trusted from `tick` on.
struct Damage {
    Tick tick = 0;
};

using LogRecord = std::variant<TickRead, Seal, End, RanOut, Damage>;

/// Reads the record at the cursor. The cursor moves only past a whole, sound record.
LogRecord read_record(ByteView log, LogCursor& cursor, PlayMessages& messages);

/// The result in a log's last `end_record_bytes`, if it has one. It is not checked against the rest.
std::optional<End> peek_end(ByteView log);

} // namespace broadside::wire
