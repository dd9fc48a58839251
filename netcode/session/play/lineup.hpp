#pragma once

#include "session/lobby/lobby.hpp"

namespace broadside::session {

/// A match's lobby, as it was at START, and where each of its peers is now.
class Lineup {
public:
    explicit Lineup(Lobby lobby);

    [[nodiscard]] const Lobby& lobby() const { return lobby_; }
    [[nodiscard]] MatchId match() const { return lobby_.match; }
    [[nodiscard]] PeerSet peers() const { return peers_; }
    [[nodiscard]] std::size_t ship_count() const { return ship_count_; }
    [[nodiscard]] PeerId home_of(wire::ShipId ship) const { return homes_[index_of(ship)]; }

    /// The ships of that peer's people.
    [[nodiscard]] std::vector<wire::ShipId> ships_of(PeerId peer) const;
    /// The peer must be one of `peers()`, here and below.
    [[nodiscard]] const Seat& first_seat_of(PeerId peer) const { return lobby_.roster.seats[first_seats_[peer]]; }
    [[nodiscard]] wire::ShipId first_ship_of(PeerId peer) const { return wire::ship_at(first_seats_[peer]); }
    [[nodiscard]] Contact contact(PeerId peer) const { return {first_seat_of(peer).node, first_seat_of(peer).address}; }

    [[nodiscard]] std::optional<PeerId> peer_of(NodeId node) const;

    /// A peer has come back as another program, or from another address. Two peers cannot be one program.
    void rebind(PeerId peer, Contact contact);

private:
    Lobby lobby_;
    std::size_t ship_count_;
    std::array<PeerId, wire::max_ships> homes_{};
    PerPeer<std::size_t> first_seats_;
    PeerSet peers_;
};

} // namespace broadside::session
