#pragma once

#include "wire/log_format.hpp"
#include "world/events.hpp"
#include "world/world.hpp"

#include <deque>

namespace broadside::match {

using wire::Tick;

enum class LogState : std::uint8_t {
    unfinished, ///< Still being played, or cut short.
    finished,
    damaged,  ///< A byte is wrong at `ticks()`, or within the second after it.
    diverged, ///< The bytes are sound, but our world left the recorded one within the second after `ticks()`.
};

/// A world, and the place in the log that leads on from it.
struct Moment {
    world::World world;
    wire::LogCursor cursor;
};

/// A match's log and the confirmed world at its end. It grows by ticks played here, or by bytes from elsewhere.
class Timeline {
public:
    /// Begins a new log.
    explicit Timeline(world::Setup setup);

    /// Runs as much of a log as is whole and sound. Throws, naming the cause, if its setup is neither.
    explicit Timeline(wire::Bytes log);

    /// Runs and logs the next tick of an unfinished match, and appends what happened to `events`.
    void append(wire::TickMessages messages, world::Events& events);

    /// Takes more of another peer's log, cut anywhere.
    void feed(wire::ByteView bytes);

    [[nodiscard]] const world::Setup& setup() const { return setup_; }
    [[nodiscard]] const world::World& world() const { return end_.world; }
    [[nodiscard]] Tick ticks() const { return end_.world.tick; }
    [[nodiscard]] LogState state() const { return state_; }

    /// The whole records so far.
    [[nodiscard]] wire::ByteView log() const { return wire::ByteView(log_).first(end_.cursor.offset); }

    [[nodiscard]] std::uint64_t log_checksum() const { return end_.cursor.checksum_to(log_, end_.cursor.offset); }

    /// Every `sunk` event so far, in order.
    [[nodiscard]] std::span<const world::Event> sinkings() const { return sinkings_; }

    /// The latest kept moment that is not after `tick`.
    [[nodiscard]] const Moment& keyframe_for(Tick tick) const;

private:
    void begin(const wire::LogCursor& first_tick);
    void run_tick(wire::TickMessages messages, world::Events& events);
    void run_new_records();
    void stop(LogState state, Tick last_good);

    wire::Bytes log_;
    world::Setup setup_;
    Moment end_;
    LogState state_ = LogState::unfinished;
    std::deque<Moment> keyframes_;
    world::Events sinkings_;
};

/// Throws, naming the tick, if the log is damaged or has diverged.
void require_sound(const Timeline& timeline);

/// Runs the tick that follows `moment` in a log known to be sound. `messages` and `events` are replaced by that tick's.
void run_logged_tick(const Timeline& timeline, Moment& moment, wire::PlayMessages& messages, world::Events& events);

} // namespace broadside::match
