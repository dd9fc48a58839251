#include "session/play/lineup.hpp"

namespace broadside::session {

Lineup::Lineup(Lobby lobby) : lobby_(std::move(lobby)), ship_count_(lobby_.roster.ship_count()) {
    lobby_.under_way = true;
    for (std::size_t seat = 0; seat < lobby_.roster.seats.size(); ++seat) {
        const PeerId home = lobby_.roster.home_of(wire::ship_at(seat));
        homes_[seat] = home;
        if (!peers_.has(home)) {
            first_seats_[home] = seat;
            peers_ = peers_ | home;
        }
    }
}

std::vector<wire::ShipId> Lineup::ships_of(PeerId peer) const {
    std::vector<wire::ShipId> ships;
    for (std::size_t seat = 0; seat < lobby_.roster.seats.size(); ++seat) {
        if (homes_[seat] == peer) {
            ships.push_back(wire::ship_at(seat));
        }
    }
    return ships;
}

std::optional<PeerId> Lineup::peer_of(NodeId node) const {
    for (const PeerId peer : peers_) {
        if (contact(peer).node == node) {
            return peer;
        }
    }
    return std::nullopt;
}

void Lineup::rebind(PeerId peer, Contact contact) {
    if (contact.node == NodeId::none || peer_of(contact.node).value_or(peer) != peer) {
        return;
    }
    for (const wire::ShipId ship : ships_of(peer)) {
        Seat& seat = lobby_.roster.seats[index_of(ship)];
        seat.node = contact.node;
        seat.address = contact.address;
    }
}

} // namespace broadside::session
