#pragma once

#include "session/game.hpp"
#include "session/link/log_server.hpp"
#include "session/lobby/lobby.hpp"
#include "session/view.hpp"

namespace broadside::session {

/// How the last match ended here.
struct Ending {
    MatchId match{};
    PeerSet side;
    Microseconds at = 0;
    Microseconds needed_at = 0; ///< When somebody last wanted its log.
};

/// What a node carries from one phase to the next.
class Context {
public:
    Context(Options chosen, Game& above);

    /// Our players, as they would sit in a roster.
    [[nodiscard]] std::vector<Seat> own_seats() const;
    [[nodiscard]] wire::Look look() const;

    /// We are in this lobby. Our tally and our place in the queue belong to it, and go with us to its next host.
    void enter(GameId lobby);
    [[nodiscard]] GameId lobby() const { return lobby_; }
    void remember(const Roster& roster);

    /// Whether a player of ours with no seat is waiting for one, and since when.
    [[nodiscard]] bool queueing() const { return queued_at_.has_value(); }
    [[nodiscard]] std::uint32_t waited_ms() const;
    void start_queueing() { queued_at_ = post.now(); }

    /// The match whose log the game holds.
    [[nodiscard]] MatchId logged() const { return logged_; }
    [[nodiscard]] ServedLog served_log(PeerSet side) const;
    /// Gives the game another log, or more of the one that it has. False if it is refused: then none is logged.
    bool replace_log(MatchId match, wire::ByteView log, Restart reason);
    bool extend_log(wire::ByteView bytes);

    [[nodiscard]] bool has_finished(MatchId match) const { return ending && ending->match == match; }

    Options options;
    Game& game;
    Post post;
    LogServer server;
    std::vector<Notice> notices;
    std::optional<Ending> ending;
    std::uint8_t incarnation = 0; ///< Our last, in the logged match.

private:
    struct Tally {
        std::uint8_t wins = 0;
        std::uint8_t played = 0;
    };

    GameId lobby_{};
    std::array<Tally, wire::max_ships> tallies_{};
    std::optional<Microseconds> queued_at_;
    MatchId logged_{};
    std::uint8_t edition_ = 0;
};

} // namespace broadside::session
