#include "session/lobby/lobby.hpp"

namespace broadside::session {

namespace {

void count_up(std::uint8_t& count) {
    count = static_cast<std::uint8_t>(std::min(count + 1, 255));
}

} // namespace

wire::Person to_person(const Seat& seat) {
    return {seat.couch, wire::to_name(seat.player.name), seat.player.choice, seat.wins, seat.played};
}

Seat to_seat(const wire::Person& person, Contact contact) {
    return {.player = {wire::text_of(person.player), person.choice},
            .node = contact.node,
            .couch = person.couch,
            .address = contact.address,
            .wins = person.wins,
            .played = person.played};
}

std::vector<Address> Lobby::addresses() const {
    std::vector<Address> all(roster.seats.size());
    std::transform(roster.seats.begin(), roster.seats.end(), all.begin(),
                   [](const Seat& seat) { return seat.address; });
    return all;
}

wire::Offer Lobby::offer() const {
    return {.player_one = wire::to_name(roster.seats.empty() ? "" : roster.seats.front().player.name),
            .people = static_cast<std::uint8_t>(roster.seats.size()),
            .match = match};
}

void Lobby::write(wire::DatagramWriter& letter, std::uint32_t echo_ms, wire::ShipId yours) const {
    letter.add(wire::RosterHead{number, echo_ms, match, under_way, yours, roster.plan.bots, roster.plan.details});
    for (const bool queued : {false, true}) {
        for (const Seat& seat : queued ? roster.queue : roster.seats) {
            letter.add(wire::RosterSeat{to_person(seat), seat.node, seat.address, seat.ping_ms, seat.place, queued});
        }
    }
}

std::optional<Lobby> Lobby::read(const Datagram& datagram, const Post& post) {
    const auto* head = datagram.find<wire::RosterHead>();
    if (!head) {
        return std::nullopt;
    }
    Lobby lobby{
        datagram.header.channel, {.plan = {head->bots, head->details}}, head->number, head->match, head->under_way};
    for (const wire::Message& message : datagram.messages) {
        if (const auto* entry = std::get_if<wire::RosterSeat>(&message)) {
            const bool is_sender = entry->node == datagram.header.sender;
            const Address address = is_sender ? datagram.source : post.as_seen_here(entry->address, datagram.source);
            Seat seat = to_seat(entry->person, {entry->node, address});
            seat.ping_ms = entry->ping_ms;
            seat.place = entry->place;
            (entry->queued ? lobby.roster.queue : lobby.roster.seats).push_back(std::move(seat));
        }
    }
    const Roster& roster = lobby.roster;
    const bool sound = !roster.seats.empty() && roster.seats.size() <= wire::max_ships &&
                       roster.queue.size() <= max_queue && (!lobby.under_way || lobby.match != MatchId::none);
    return sound ? std::optional(std::move(lobby)) : std::nullopt;
}

Lobby Lobby::after(const Places& places, PeerSet side) const {
    Lobby next{game, {.queue = roster.queue, .plan = roster.plan}, number + 1};
    for (Seat& waiting : next.roster.queue) {
        waiting.place = 0;
    }
    for (std::size_t i = 0; i < roster.seats.size(); ++i) {
        if (side.has(roster.home_of(wire::ship_at(i)))) {
            Seat& seat = next.roster.seats.emplace_back(roster.seats[i]);
            seat.place = places[i];
            count_up(seat.played);
            if (seat.place == 1) {
                count_up(seat.wins);
            }
        }
    }
    return next;
}

} // namespace broadside::session
