#include "session/lobby/seating.hpp"

namespace broadside::session {

namespace {

auto is_player(NodeId node, std::uint8_t couch) {
    return [=](const Seat& seat) { return seat.node == node && seat.couch == couch; };
}

wire::ShipId first_ship_where(const Roster& roster, auto wanted) {
    const auto found = std::find_if(roster.seats.begin(), roster.seats.end(), wanted);
    return found == roster.seats.end() ? wire::ShipId::none
                                       : wire::ship_at(static_cast<std::size_t>(found - roster.seats.begin()));
}

/// Of equals, the one who came last.
std::size_t last_placed(const Roster& roster) {
    std::size_t worst = 0;
    for (std::size_t i = 0; i < roster.seats.size(); ++i) {
        if (roster.seats[i].place >= roster.seats[worst].place) {
            worst = i;
        }
    }
    return worst;
}

void seat_head_of_queue(Roster& roster) {
    if (roster.seats.size() == wire::max_ships) {
        const auto loser = roster.seats.begin() + static_cast<std::ptrdiff_t>(last_placed(roster));
        roster.queue.push_back(*loser);
        roster.seats.erase(loser);
    }
    roster.seats.push_back(roster.queue.front());
    roster.seats.back().place = 0;
    roster.queue.erase(roster.queue.begin());
}

} // namespace

wire::ShipId ship_of(const Roster& roster, NodeId node, std::uint8_t couch) {
    return first_ship_where(roster, is_player(node, couch));
}

wire::ShipId first_ship_of(const Roster& roster, NodeId node) {
    return first_ship_where(roster, [&](const Seat& seat) { return seat.node == node; });
}

Seat* find_entry(Roster& roster, NodeId node, std::uint8_t couch) {
    for (std::vector<Seat>* list : {&roster.seats, &roster.queue}) {
        if (const auto found = std::find_if(list->begin(), list->end(), is_player(node, couch)); found != list->end()) {
            return &*found;
        }
    }
    return nullptr;
}

bool unseat(Roster& roster, NodeId node, std::size_t couch) {
    const auto leaves = [&](const Seat& seat) { return seat.node == node && seat.couch >= couch; };
    return std::erase_if(roster.seats, leaves) + std::erase_if(roster.queue, leaves) > 0;
}

bool enqueue(Roster& roster, const Seat& applicant, std::size_t position) {
    if (roster.queue.size() == max_queue || find_entry(roster, applicant.node, applicant.couch)) {
        return false;
    }
    roster.queue.insert(roster.queue.begin() + static_cast<std::ptrdiff_t>(position), applicant);
    return true;
}

bool queue_can_move(const Roster& roster) {
    if (roster.queue.empty()) {
        return false;
    }
    // Someone who has just given up a seat still has their place, and must wait a match.
    return roster.seats.size() < wire::max_ships ||
           (roster.queue.front().place == 0 && roster.seats[last_placed(roster)].place > 1);
}

wire::ShipId seat_if_due(Roster& roster, const Seat& applicant) {
    if (queue_can_move(roster) && is_player(applicant.node, applicant.couch)(roster.queue.front())) {
        seat_head_of_queue(roster);
    } else if (roster.seats.size() + roster.queue.size() < wire::max_ships &&
               !find_entry(roster, applicant.node, applicant.couch)) {
        roster.seats.push_back(applicant);
    }
    return ship_of(roster, applicant.node, applicant.couch);
}

} // namespace broadside::session
