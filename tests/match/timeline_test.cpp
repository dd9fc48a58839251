#include "match/outcome.hpp"
#include "match/playback.hpp"
#include "support/bot_match.hpp"
#include "support/catch.hpp"
#include "wire/log_reader.hpp"
#include "wire/log_writer.hpp"

#include <rapidcheck.h>

using namespace broadside;
using namespace broadside::match;
using testing::bot_match;
using testing::deathmatch_plan;
using testing::log_of;

namespace {

const std::shared_ptr<const Timeline>& sample_match() {
    static const auto timeline = bot_match(deathmatch_plan(75));
    return timeline;
}

/// The world's hash after each number of ticks.
std::vector<std::uint64_t> hashes_of(const std::shared_ptr<const Timeline>& timeline) {
    Playback playback(timeline);
    std::vector hashes{hash(playback.world())};
    while (playback.step()) {
        hashes.push_back(hash(playback.world()));
    }
    return hashes;
}

template <class Number>
Number any_between(Number low, Number high) {
    return *rc::gen::resize(100, rc::gen::inRange(low, high));
}

} // namespace

TEST_CASE("One seed gives one bot match, and another seed another") {
    CHECK(log_of(*bot_match(deathmatch_plan(75))) == log_of(*sample_match()));
    CHECK(hash(bot_match(deathmatch_plan(75, 2))->world()) != hash(sample_match()->world()));
}

TEST_CASE("A log replays to the match that wrote it") {
    const Timeline replayed(log_of(*sample_match()));
    CHECK(replayed.state() == LogState::finished);
    CHECK(replayed.ticks() == wire::seconds(75));
    CHECK_FALSE(replayed.sinkings().empty());
    CHECK(describe_outcome(replayed) == describe_outcome(*sample_match()));
}

TEST_CASE("Any seek gives the state that playing straight through does") {
    const std::vector<std::uint64_t> hashes = hashes_of(sample_match());
    Playback playback(sample_match());
    REQUIRE(rc::check([&] {
        const Tick wanted = any_between(-100, sample_match()->ticks() + 100);
        playback.seek(wanted);
        RC_ASSERT(playback.tick() == std::clamp(wanted, 0, sample_match()->ticks()));
        playback.step();
        RC_ASSERT(hash(playback.world()) == hashes[static_cast<std::size_t>(playback.tick())]);
    }));
}

TEST_CASE("A log that is cut plays to its last whole tick, and can be fed the rest") {
    const wire::ByteView log = sample_match()->log();
    const std::vector<std::uint64_t> hashes = hashes_of(sample_match());
    const std::size_t first_tick = wire::read_head(log).value().first_tick.offset;
    for (std::size_t size = first_tick; size < log.size(); size += 4999) {
        Timeline cut(wire::Bytes(log.begin(), log.begin() + static_cast<std::ptrdiff_t>(size)));
        REQUIRE(cut.state() == LogState::unfinished);
        REQUIRE(hash(cut.world()) == hashes[static_cast<std::size_t>(cut.ticks())]);
        cut.feed(log.subspan(size));
        REQUIRE(cut.state() == LogState::finished);
        REQUIRE(log_of(cut) == log_of(*sample_match()));
    }
}

TEST_CASE("A damaged log plays up to the damage, which is named") {
    wire::Bytes log = log_of(*sample_match());
    const Tick damaged_tick = wire::seconds(30) + 1;
    Moment moment = sample_match()->keyframe_for(damaged_tick);
    wire::PlayMessages messages;
    world::Events events;
    run_logged_tick(*sample_match(), moment, messages, events);
    log[moment.cursor.offset + 2] ^= 1;

    const auto damaged = std::make_shared<const Timeline>(log);
    CHECK_THROWS_WITH(require_sound(*damaged), "damaged at tick 1801");
    CHECK(hashes_of(damaged).back() == hash(moment.world));
}

TEST_CASE("A sound log whose world we cannot reproduce stops at the last second that agreed") {
    wire::Bytes log = log_of(*sample_match());
    Moment moment = sample_match()->keyframe_for(wire::seconds(60));
    log.resize(moment.cursor.offset);
    wire::write_seal(log, moment.cursor, hash(moment.world) + 1);

    const Timeline diverged(log);
    CHECK(diverged.state() == LogState::diverged);
    CHECK(diverged.ticks() == wire::seconds(59));
}
