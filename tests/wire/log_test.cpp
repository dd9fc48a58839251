#include "support/catch.hpp"
#include "wire/log_reader.hpp"
#include "wire/log_writer.hpp"

using namespace broadside;
using namespace broadside::wire;

namespace {

struct SampleLog {
    Bytes bytes;
    std::vector<PlayMessages> ticks;
    std::size_t head_end = 0;
    /// Where each tick's messages start, and where its mark ends.
    std::vector<std::pair<std::size_t, std::size_t>> spans;
};

SampleLog sample_log() {
    SampleLog log;
    LogCursor cursor = write_head(log.bytes, Bytes{9, 8, 7});
    log.head_end = cursor.offset;
    for (std::uint8_t tick = 0; tick < 130; ++tick) {
        PlayMessages& messages = log.ticks.emplace_back();
        if (tick % 3 != 0) {
            messages.emplace_back(Update{ShipId::two, 0x1234, tick, tick});
        }
        if (tick % 20 == 9) {
            messages.emplace_back(Fire{ShipId::one, Munition::torpedo, 5, 6, -127, 0, 75, ShipId::three, 60});
            messages.emplace_back(Goodbye{ShipId::four});
        }
        const std::size_t start = cursor.offset;
        write_tick(log.bytes, cursor, messages);
        log.spans.emplace_back(start, cursor.offset);
        if (cursor.seal_due()) {
            write_seal(log.bytes, cursor, 0xabcd);
        }
    }
    write_end(log.bytes, cursor, {{cursor.ticks, 0xfeed}, ShipId::three, {1, 0, 3, -2}});
    return log;
}

struct LogReading {
    std::vector<PlayMessages> ticks;
    LogRecord last;
};

LogReading read_through(ByteView log) {
    LogCursor cursor = read_head(log).value().first_tick;
    LogReading reading;
    for (PlayMessages messages;;) {
        reading.last = read_record(log, cursor, messages);
        if (std::holds_alternative<TickRead>(reading.last)) {
            reading.ticks.push_back(messages);
        } else if (!std::holds_alternative<Seal>(reading.last)) {
            return reading;
        }
    }
}

} // namespace

TEST_CASE("A log reads back as it was written") {
    const SampleLog log = sample_log();
    const ByteView setup = read_head(log.bytes).value().setup;
    CHECK(Bytes(setup.begin(), setup.end()) == Bytes{9, 8, 7});
    const LogReading reading = read_through(log.bytes);
    CHECK(reading.ticks == log.ticks);
    CHECK(std::get<End>(reading.last).seal.world_hash == 0xfeed);
    CHECK(peek_end(log.bytes).value().scores == std::array{1, 0, 3, -2});
}

TEST_CASE("A log cut anywhere reads to its last whole tick") {
    const SampleLog log = sample_log();
    for (std::size_t size = 0; size < log.bytes.size(); ++size) {
        CAPTURE(size);
        const ByteView cut = ByteView(log.bytes).first(size);
        REQUIRE_FALSE(peek_end(cut));
        if (size < log.head_end) {
            REQUIRE_FALSE(read_head(cut));
            continue;
        }
        const LogReading reading = read_through(cut);
        const auto whole = std::count_if(log.spans.begin(), log.spans.end(), [&](auto s) { return s.second <= size; });
        REQUIRE(std::holds_alternative<RanOut>(reading.last));
        REQUIRE(std::ssize(reading.ticks) == whole);
    }
}

TEST_CASE("Any changed byte in a log is caught, and one in a tick is pinned on that tick") {
    const SampleLog log = sample_log();
    const auto flip = GENERATE(as<std::uint8_t>{}, 0x01, 0x02, 0x03, 0x80, 0xff);
    for (std::size_t at = 0; at < log.bytes.size(); ++at) {
        CAPTURE(at, flip);
        Bytes changed = log.bytes;
        changed[at] ^= flip;
        if (at < log.head_end) {
            REQUIRE_THROWS(read_head(changed));
            continue;
        }
        const LogRecord last = read_through(changed).last;
        REQUIRE(std::holds_alternative<Damage>(last));
        const auto span = std::find_if(log.spans.begin(), log.spans.end(), [&](auto s) { return at < s.second; });
        const Tick tick = static_cast<Tick>(span - log.spans.begin());
        // A byte that turns a tick into a seal, or is in one, discredits the whole second.
        const bool inside_tick = span != log.spans.end() && at > span->first;
        REQUIRE(std::get<Damage>(last).tick <= tick);
        REQUIRE(std::get<Damage>(last).tick >= (inside_tick ? tick : tick - ticks_per_second));
    }
}

TEST_CASE("What is not a log of ours is refused by name") {
    CHECK_THROWS_WITH(read_head(Bytes{'h', 'i'}), testing::mentions("not a Broadside log"));
    Bytes newer = sample_log().bytes;
    newer[log_magic.size()] = log_version + 1;
    CHECK_THROWS_WITH(read_head(newer), testing::mentions("newer game"));
}
