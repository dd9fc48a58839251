#pragma once

#include "session/lobby/lobby.hpp"

namespace broadside::session {

/// A guest's line to player one: it calls, says HELLO for each player who lacks a seat, and reads the answers.
class Caller {
public:
    Caller(Post& post, GameId game, Contact host) : post_(&post), game_(game), host_(host), heard_at_(post.now()) {}

    [[nodiscard]] Contact host() const { return host_; }
    [[nodiscard]] Microseconds silence() const { return post_->since(heard_at_); }
    /// Whether a HELLO of ours has had HELLOREPLY, and the seat is still ours.
    [[nodiscard]] bool has_seat() const;
    [[nodiscard]] bool was_told_full() const { return told_full_; }

    [[nodiscard]] bool is_from_host(const Datagram& datagram) const;

    /// Takes in a datagram from the host, and gives its roster unless that is older than one we have had.
    std::optional<Lobby> receive(const Datagram& datagram);

    /// Sends `call` when one is due, or at once if there is news. The token, stamp and ping are filled in here.
    void call(wire::Call call, const std::vector<Seat>& players);

private:
    Post* post_;
    GameId game_;
    Contact host_;
    Microseconds heard_at_;
    Microseconds called_at_ = long_ago;
    std::uint32_t token_ = 0;
    std::uint16_t ping_ms_ = 0;
    std::optional<std::uint32_t> roster_number_;
    std::array<wire::ShipId, wire::max_ships> numbers_{}; ///< For each of our players.
    bool told_full_ = false;
    wire::Call last_call_;
    std::vector<Seat> last_players_;
};

} // namespace broadside::session
