#include "wire/log_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace broadside::wire {
namespace {

bool has_end_mark(ByteView log) {
    return log.size() >= end_mark.size() && std::equal(end_mark.rbegin(), end_mark.rend(), log.rbegin());
}

/// Reads one record, with offsets into the whole log at hand.
class RecordReader {
public:
    RecordReader(ByteView log, LogCursor& cursor) : log_(log), cursor_(cursor), in_(log.subspan(cursor.offset)) {}

    LogRecord read(PlayMessages& messages) {
        const auto type = in_.read<std::uint8_t>();
        in_.require((type == Seal::type) == cursor_.seal_due());
        if (type == Seal::type) {
            const auto seal = in_.read<Seal>();
            return sealed(seal, seal);
        }
        if (type == End::type) {
            const auto end = in_.read<End>();
            return sealed(end, end.seal);
        }
        return tick(type, messages);
    }

private:
    LogRecord tick(std::uint8_t type, PlayMessages& messages) {
        messages.clear();
        for (; in_.ok() && type != TickMark::type; in_.field(type)) {
            read_body(in_, type, messages.emplace_back());
        }
        const std::size_t message_bytes = offset() - cursor_.offset - 1;
        const auto mark = in_.read<TickMark>();
        in_.require(in_.ok() && mark.byte_sum == byte_sum(log_.subspan(cursor_.offset, message_bytes)));
        in_.require(cursor_.ticks < max_log_ticks);
        if (!in_.ok()) {
            return failure();
        }
        cursor_.offset = offset();
        ++cursor_.ticks;
        return TickRead{};
    }

    LogRecord sealed(const LogRecord& record, const Seal& seal) {
        const std::uint64_t expected = cursor_.checksum_to(log_, offset());
        const auto checksum = in_.read<std::uint64_t>();
        if (std::holds_alternative<End>(record)) {
            in_.require(in_.read<std::array<std::uint8_t, end_mark.size()>>() == end_mark && in_.remaining() == 0);
        }
        if (!in_.ok()) {
            return failure();
        }
        if (checksum != expected || seal.ticks != cursor_.ticks) {
            return Damage{cursor_.sealed_ticks};
        }
        cursor_.seal(offset(), checksum);
        return record;
    }

    /// A log that has its end mark was not cut short, however its records look.
    [[nodiscard]] LogRecord failure() const {
        return in_.ran_out() && !has_end_mark(log_) ? LogRecord{RanOut{}} : Damage{cursor_.ticks};
    }

    [[nodiscard]] std::size_t offset() const { return log_.size() - in_.remaining(); }

    ByteView log_;
    LogCursor& cursor_;
    Reader in_;
};

} // namespace

std::optional<LogHead> read_head(ByteView log) {
    const ByteView start = log.first(std::min(log.size(), log_magic.size()));
    if (!std::equal(start.begin(), start.end(), log_magic.begin())) {
        throw std::runtime_error("not a Broadside log");
    }
    Reader in(log.subspan(start.size()));
    const auto version = in.read<std::uint16_t>();
    if (version > log_version) {
        throw std::runtime_error(
            fmt::format("from a newer game: its log format is {}, and this game reads up to {}", version, log_version));
    }
    std::uint32_t setup_bytes = 0;
    in.field(setup_bytes, 0, max_setup_bytes);
    LogHead head{.setup = in.bytes(setup_bytes)};
    const auto checksum = in.read<std::uint64_t>();
    if (in.ran_out() && !has_end_mark(log)) {
        return std::nullopt;
    }
    if (!in.ok() || checksum != head.first_tick.checksum_to(log, setup_offset + setup_bytes)) {
        throw std::runtime_error("damaged in its setup, before tick 0");
    }
    head.first_tick.seal(log.size() - in.remaining(), checksum);
    return head;
}

LogRecord read_record(ByteView log, LogCursor& cursor, PlayMessages& messages) {
    return RecordReader(log, cursor).read(messages);
}

std::optional<End> peek_end(ByteView log) {
    if (log.size() < end_record_bytes || !has_end_mark(log)) {
        return std::nullopt;
    }
    Reader in(log.last(end_record_bytes));
    const auto record = read_message<std::variant<End>>(in);
    return in.ok() ? std::optional(std::get<End>(record)) : std::nullopt;
}

} // namespace broadside::wire
