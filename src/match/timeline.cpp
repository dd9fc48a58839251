#include "match/timeline.hpp"

#include "wire/log_reader.hpp"
#include "wire/log_writer.hpp"
#include "world/step.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace broadside::match {
namespace {

/// A seek runs at most this many ticks, which takes about a millisecond.
constexpr Tick keyframe_interval = wire::seconds(30);

/// Room for hours of play, so that no frame waits while the log is moved. Untouched pages cost no memory.
constexpr std::size_t live_log_reserve = std::size_t{32} << 20;

wire::End end_of(const world::World& world) {
    wire::End end{.seal = {world.tick, hash(world)}, .winner = world.winner};
    for (const wire::ShipId ship : wire::all_ships) {
        end.scores[wire::index_of(ship)] = world.record(ship).score;
    }
    return end;
}

} // namespace

Timeline::Timeline(world::Setup setup) : setup_(std::move(setup)) {
    log_.reserve(live_log_reserve);
    begin(wire::write_head(log_, world::encode_setup(setup_)));
}

Timeline::Timeline(wire::Bytes log) : log_(std::move(log)) {
    const std::optional<wire::LogHead> head = wire::read_head(log_);
    if (!head) {
        throw std::runtime_error(log_.empty() ? "empty, and so not a Broadside log"
                                              : "cut short in its setup, before tick 0");
    }
    setup_ = world::decode_setup(head->setup);
    begin(head->first_tick);
    run_new_records();
}

void Timeline::append(wire::TickMessages messages, world::Events& events) {
    log_.resize(end_.cursor.offset);
    wire::write_tick(log_, end_.cursor, messages);
    run_tick(messages, events);
    if (end_.cursor.seal_due()) {
        wire::write_seal(log_, end_.cursor, hash(world()));
    }
    if (world().finished()) {
        wire::write_end(log_, end_.cursor, end_of(world()));
        state_ = LogState::finished;
    }
}

void Timeline::feed(wire::ByteView bytes) {
    log_.reserve(live_log_reserve);
    log_.insert(log_.end(), bytes.begin(), bytes.end());
    run_new_records();
}

const Moment& Timeline::keyframe_for(Tick tick) const {
    return keyframes_[static_cast<std::size_t>(std::clamp(tick, 0, ticks()) / keyframe_interval)];
}

void Timeline::begin(const wire::LogCursor& first_tick) {
    end_ = {world::initial_world(setup_), first_tick};
    keyframes_.push_back(end_);
}

void Timeline::run_tick(wire::TickMessages messages, world::Events& events) {
    const std::size_t earlier = events.size();
    world::step(setup_, end_.world, messages, events);
    for (const world::Event& event : std::span(events).subspan(earlier)) {
        if (event.kind == world::EventKind::sunk) {
            sinkings_.push_back(event);
        }
    }
    if (ticks() % keyframe_interval == 0) {
        keyframes_.push_back(end_);
    }
}

void Timeline::run_new_records() {
    wire::PlayMessages messages;
    world::Events events;
    Tick last_agreed = end_.cursor.sealed_ticks;
    const auto compare = [&](bool agrees) {
        if (agrees) {
            last_agreed = ticks();
        } else {
            stop(LogState::diverged, last_agreed);
        }
    };
    bool more = true;
    const wire::Overloaded take{
        [&](wire::TickRead) {
            events.clear();
            run_tick(messages, events);
        },
        [&](const wire::Seal& seal) { compare(seal.world_hash == hash(world())); },
        [&](const wire::End& end) {
            state_ = LogState::finished;
            compare(world().finished() && end == end_of(world()));
        },
        [&](wire::Damage damage) { stop(LogState::damaged, damage.tick); },
        [&](wire::RanOut) { more = false; },
    };
    while (more && state_ == LogState::unfinished) {
        std::visit(take, wire::read_record(log_, end_.cursor, messages));
    }
}

/// Goes back to `last_good`, because a seal can discredit ticks that have already run.
void Timeline::stop(LogState state, Tick last_good) {
    Moment moment = keyframe_for(last_good);
    wire::PlayMessages messages;
    world::Events events;
    while (moment.world.tick < last_good) {
        run_logged_tick(*this, moment, messages, events);
    }
    end_ = moment;
    std::erase_if(sinkings_, [&](const world::Event& sinking) { return sinking.tick >= last_good; });
    state_ = state;
}

void require_sound(const Timeline& timeline) {
    if (timeline.state() == LogState::damaged) {
        throw std::runtime_error(fmt::format("damaged at tick {}", timeline.ticks()));
    }
    if (timeline.state() == LogState::diverged) {
        throw std::runtime_error(
            fmt::format("the world differs from the recorded one in the second after tick {}", timeline.ticks()));
    }
}

void run_logged_tick(const Timeline& timeline, Moment& moment, wire::PlayMessages& messages, world::Events& events) {
    if (moment.cursor.seal_due()) {
        wire::read_record(timeline.log(), moment.cursor, messages);
    }
    wire::read_record(timeline.log(), moment.cursor, messages);
    events.clear();
    world::step(timeline.setup(), moment.world, messages, events);
}

} // namespace broadside::match
