#pragma once

#include "session/game.hpp"
#include "session/options.hpp"
#include "session/time.hpp"
#include "session/view.hpp"

#include <memory>

namespace broadside::session {

/// One program's whole part in LAN play, from looking for games to the last rematch. It owns no socket, clock or
/// thread. Each frame:
///
///     node.update(now, socket.receive());
///     while (const auto tick = node.due()) { node.submit(messages of our ships for *tick); }
///     socket.send(node.flush());
class Node {
public:
    /// `game` must outlive the node.
    Node(Options options, Game& game);
    ~Node();

    void update(Microseconds now, std::span<const wire::Packet> received);

    /// The adapters have changed, as when a cable goes in.
    void set_network(const wire::Network& network);

    /// Confirms what can be confirmed, and gives the datagrams to send.
    std::vector<wire::Packet> flush();

    [[nodiscard]] View view() const;
    [[nodiscard]] Stage stage() const;
    std::vector<Notice> take_notices();

    // Finding a game. These do nothing at a stage where they make no sense.

    void join(GameId game);
    void host();
    /// After FULL: watch, and queue for the next match.
    void watch();

    // The lobby.

    /// Couch players may come, go and change their choices; a match keeps those that it started with.
    void set_players(std::vector<Player> players);
    void set_plan(const Plan& plan);
    /// Also the rematch.
    void go();
    /// Sends that computer away, with all its players.
    void remove(NodeId node);

    // The match.

    /// The tick that our ships must now speak for, if its time has come. Ticks missed in a stall are skipped.
    [[nodiscard]] std::optional<wire::Tick> due() const;
    /// How far the clock is from the last tick submitted to the next, from 0 to 255.
    [[nodiscard]] std::uint8_t blend() const;
    /// Whether we steer `ship` in the next tick that we submit.
    [[nodiscard]] bool owns(wire::ShipId ship) const;
    /// Our ships' messages for the tick that is due.
    void submit(wire::TickMessages messages);
    /// Appends what is known so far of a tick from `Game::ticks()` on, in the log's order.
    void known(wire::Tick tick, wire::PlayMessages& out) const;
    /// The first tick for which we lack the word of `ship`'s owner.
    [[nodiscard]] wire::Tick known_until(wire::ShipId ship) const;

    // Going.

    /// Whether a match has ended here and nobody still needs its log, so that leaving harms no one.
    [[nodiscard]] bool settled() const;
    /// Says GOODBYE for our players' ships and closes. Send one more `flush`.
    void leave();

private:
    class State;
    std::unique_ptr<State> state_;
};

} // namespace broadside::session
