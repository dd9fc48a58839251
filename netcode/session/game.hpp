#pragma once

#include "session/roster.hpp"
#include "wire/play_messages.hpp"

#include <optional>

namespace broadside::session {

/// Why the log that a game holds is being replaced.
enum class Restart : std::uint8_t {
    new_match, ///< The old log, if there is one, is another match's.
    split,     ///< It is this match's, but a branch that lost: keep it as a second file.
    desync,    ///< Its world went wrong: keep it for a bug report.
};

/// What a session needs of the game above it: a log, and the confirmed world that the log drives.
/// No call may throw, or call back into the node.
class Game {
public:
    virtual ~Game() = default;

    /// The first bytes of a new log, to the end of its setup. Player one is asked on GO. The match in hand stays.
    virtual wire::Bytes opening(const Roster& roster) = 0;

    /// Forgets the log and the world. `feed` follows at once, though perhaps not yet with the whole setup.
    virtual void restart(Restart reason) = 0;

    /// Takes the next bytes of a log, cut anywhere, and runs the whole ticks among them. False if they are corrupt.
    /// Calls of `feed` and `confirm` alternate only where some peer's `log()` once ended.
    virtual bool feed(wire::ByteView bytes) = 0;

    /// Runs tick `ticks()` and appends it to the log, with the log's end if that decides the match.
    virtual void confirm(wire::TickMessages messages) = 0;

    /// Only grows, between restarts. Fed to another game, it gives the same `ticks()`, `hash()` and `log()`.
    [[nodiscard]] virtual wire::ByteView log() const = 0;

    /// How many ticks the log holds.
    [[nodiscard]] virtual wire::Tick ticks() const = 0;

    /// Of the confirmed world.
    [[nodiscard]] virtual std::uint64_t hash() const = 0;

    /// Nothing until the log has ended.
    [[nodiscard]] virtual std::optional<Places> result() const = 0;
};

} // namespace broadside::session
