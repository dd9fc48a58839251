#include "wire/log_writer.hpp"

namespace broadside::wire {
namespace {

void write_checksum(Bytes& log, LogCursor& cursor) {
    const std::uint64_t checksum = cursor.checksum_to(log, log.size());
    Writer(log).field(checksum);
    cursor.seal(log.size(), checksum);
}

} // namespace

LogCursor write_head(Bytes& log, ByteView setup) {
    Writer out(log);
    out.field(log_magic);
    out.field(log_version);
    out.field(static_cast<std::uint32_t>(setup.size()));
    out.bytes(setup);
    LogCursor cursor;
    write_checksum(log, cursor);
    return cursor;
}

void write_tick(Bytes& log, LogCursor& cursor, TickMessages messages) {
    Writer out(log);
    for (const PlayMessage& message : messages) {
        write_message(out, message);
    }
    write_message(out, TickMark{byte_sum(ByteView(log).subspan(cursor.offset))});
    cursor.offset = log.size();
    ++cursor.ticks;
}

void write_seal(Bytes& log, LogCursor& cursor, std::uint64_t world_hash) {
    Writer out(log);
    write_message(out, Seal{cursor.ticks, world_hash});
    write_checksum(log, cursor);
}

void write_end(Bytes& log, LogCursor& cursor, const End& end) {
    Writer out(log);
    write_message(out, end);
    write_checksum(log, cursor);
    out.field(end_mark);
    cursor.offset = log.size();
}

} // namespace broadside::wire
