#pragma once

#include "session/link/log_fetcher.hpp"
#include "session/phases/phase.hpp"
#include "session/play/lineup.hpp"

namespace broadside::session {

/// Follows a match's log from outside: to watch it, to learn how it ended, or to be let back in.
class Follower {
public:
    /// `claim` is the place that we ask to have back, if any. `lineup` must outlive the follower.
    Follower(Context& context, const Lineup& lineup, PeerId source, std::optional<PeerId> claim);

    /// The source's description of its log, if the datagram held a fresh one.
    std::optional<wire::Piece> receive(const Datagram& datagram);
    void ask();
    /// That peer has just been heard, so it is the one to try if the source does not answer.
    void suggest(PeerId peer) { suggested_ = suggested_ | peer; }

    [[nodiscard]] PeerId source() const { return source_; }
    [[nodiscard]] std::uint8_t percent() const { return fetcher_.percent(); }
    [[nodiscard]] bool level() const { return fetcher_.level(); }
    /// Whether no peer has answered for a long time.
    [[nodiscard]] bool lost() const;

    /// Gives the game what has been fetched, once that is level with the source. False if the game refuses it.
    bool show();

    /// Whether we hold a log that has ended, or one on which we are welcome.
    [[nodiscard]] bool arrived() const;
    /// Gives the game exactly that log, and goes on to the lobby or the match. Null if the log or the welcome is
    /// unsound, as when the source's own world has gone wrong; the game's old log is gone even so.
    Phase::Next arrive(Restart reason);

private:
    void turn_to(PeerId source);
    [[nodiscard]] bool agrees_with_game();
    bool deliver(Restart reason);
    Phase::Next go_live();

    Context* context_;
    const Lineup* lineup_;
    PeerId source_;
    std::optional<PeerId> claim_;
    PeerSet suggested_;
    LogFetcher fetcher_;
    wire::Piece latest_;
    std::optional<wire::Welcome> welcome_;
    std::size_t compared_ = 0; ///< How many fetched bytes are known to be the game's too.
    Microseconds heard_at_;
    Microseconds turned_at_;
};

} // namespace broadside::session
