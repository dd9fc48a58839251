#include "session/roster.hpp"

#include <algorithm>

namespace broadside::session {

std::size_t Roster::ship_count() const {
    return std::min(seats.size() + plan.bots, wire::max_ships);
}

std::vector<NodeId> Roster::peers() const {
    std::vector<NodeId> nodes;
    for (const Seat& seat : seats) {
        if (std::find(nodes.begin(), nodes.end(), seat.node) == nodes.end()) {
            nodes.push_back(seat.node);
        }
    }
    return nodes;
}

wire::PeerId Roster::home_of(wire::ShipId ship) const {
    if (index_of(ship) >= seats.size()) {
        return wire::PeerId::first;
    }
    const std::vector<NodeId> nodes = peers();
    const auto found = std::find(nodes.begin(), nodes.end(), seats[index_of(ship)].node);
    return wire::peer_at(static_cast<std::size_t>(found - nodes.begin()));
}

} // namespace broadside::session
