#pragma once

#include "session/lobby/finder.hpp"
#include "session/phases/context.hpp"

#include <memory>

namespace broadside::session {

class Lineup;
class Play;
struct Entry;

/// One stretch of a node's life. A command that makes no sense in it does nothing.
///
///     Searching -> Hosting <-> Visiting -> Playing <- Watching, and from a match's end back to the lobby
class Phase {
public:
    /// The phase to go on to, or null to stay.
    using Next = std::unique_ptr<Phase>;

    Phase() = default;
    Phase(const Phase&) = delete;
    Phase& operator=(const Phase&) = delete;
    virtual ~Phase() = default;

    [[nodiscard]] virtual Stage stage() const = 0;
    virtual void describe(View& view) const = 0;

    virtual Next receive(const Datagram& /*datagram*/) { return {}; }
    /// After the frame's datagrams.
    virtual Next update() { return {}; }
    /// After the frame's commands.
    virtual Next flush() { return {}; }

    virtual Next join(GameId /*game*/) { return {}; }
    virtual Next host() { return {}; }
    virtual void watch() {}
    virtual void set_plan(const Plan& /*plan*/) {}
    virtual void go() {}
    virtual void remove(NodeId /*node*/) {}
    virtual void say_goodbye() {}

    /// The match that we have ships in, if any.
    virtual Play* play() { return nullptr; }
};

/// Why we are player one.
enum class Origin : std::uint8_t { chosen, found_nobody, inherited };

/// `former` is a lobby that we have lost touch with, and would go back to.
Phase::Next search(Context& context, const Lobby& former = {});
Phase::Next open_game(Context& context, Origin origin);
Phase::Next host_lobby(Context& context, Lobby lobby, Origin origin);
Phase::Next knock_at(Context& context, const Sighting& game);
Phase::Next visit_lobby(Context& context, Lobby lobby);
/// As its host if we are first in the roster.
Phase::Next enter_lobby(Context& context, Lobby lobby);
Phase::Next start_match(Context& context, Lobby lobby, wire::ByteView opening);
Phase::Next play_match(Context& context, Lineup lineup, const Entry& entry);
/// `claim` is a ship that we mean to have back, or none.
Phase::Next watch_match(Context& context, Lobby lobby, NodeId source, wire::ShipId claim);
/// The game must have its result.
Phase::Next finish_match(Context& context, const Lobby& lobby, PeerSet side);
Phase::Next close_for(Closure closure, std::uint8_t other_version = 0);

} // namespace broadside::session
