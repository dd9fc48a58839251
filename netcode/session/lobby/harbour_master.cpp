#include "session/lobby/harbour_master.hpp"

#include "session/lobby/seating.hpp"

#include <utility>

namespace broadside::session {

namespace {

/// After a match, those who queued during it have this long to call, so that they are seated in their right order.
constexpr Microseconds queue_gathering_time = milliseconds(500);

} // namespace

HarbourMaster::HarbourMaster(Post& post, Lobby lobby)
    : post_(&post), lobby_(std::move(lobby)), guests_(post, lobby_.roster), opened_at_(post.now()) {}

bool HarbourMaster::queue_is_gathering() const {
    const std::vector<Seat>& seats = lobby_.roster.seats;
    return post_->since(opened_at_) < queue_gathering_time &&
           std::any_of(seats.begin(), seats.end(), [](const Seat& seat) { return seat.place != 0; });
}

void HarbourMaster::answer_call(const Datagram& datagram, const wire::Call& call) {
    if (!post_->proves(datagram, call.token) || !post_->may_answer(datagram)) {
        return;
    }
    const Contact caller = sender_of(datagram);
    const auto* first_person = datagram.find<wire::Person>();
    if (guests_.is_banned(to_seat(first_person ? *first_person : wire::Person{}, caller))) {
        post_->send(caller.address, lobby_.game, wire::Dismiss{});
        return;
    }
    if (!guests_.sign(caller, call)) {
        return;
    }
    std::size_t couch_size = 0;
    for (const wire::Message& message : datagram.messages) {
        if (const auto* person = std::get_if<wire::Person>(&message)) {
            Seat latest = to_seat(*person, caller);
            latest.ping_ms = call.ping_ms;
            refresh(latest);
            ++couch_size;
        }
    }
    release(caller.node, couch_size);

    wire::DatagramWriter letter = post_->letter(lobby_.game);
    for_each_about_a_player<wire::Hello>(datagram, [&](const wire::Person& person, wire::Hello) {
        const wire::ShipId ship = consider(to_seat(person, caller), call.queues, call.waited_ms);
        if (ship == wire::ShipId::none) {
            letter.add(person, wire::Full{});
        } else {
            letter.add(person, wire::HelloReply{.players = static_cast<std::uint8_t>(ship)});
        }
    });
    publish();
    lobby_.write(letter, call.stamp_ms);
    post_->send(letter.to(caller.address));
}

void HarbourMaster::refresh(const Seat& latest) {
    if (Seat* entry = find_entry(lobby_.roster, latest.node, latest.couch)) {
        entry->address = latest.address;
        entry->ping_ms = latest.ping_ms;
        if (is_open() && entry->player != latest.player) {
            entry->player = latest.player;
            changed_ = true;
        }
    }
}

wire::ShipId HarbourMaster::consider(const Seat& applicant, bool queues, std::uint32_t waited_ms) {
    Roster& roster = lobby_.roster;
    if (const wire::ShipId ship = ship_of(roster, applicant.node, applicant.couch); ship != wire::ShipId::none) {
        return ship;
    }
    if (queues) {
        changed_ |= enqueue(roster, applicant, guests_.queue_position(roster, waited_ms));
    }
    const wire::ShipId ship = is_open() && !queue_is_gathering() ? seat_if_due(roster, applicant) : wire::ShipId::none;
    changed_ |= ship != wire::ShipId::none;
    return ship;
}

void HarbourMaster::release(NodeId node, std::size_t from_couch) {
    const std::size_t seated = lobby_.roster.seats.size();
    changed_ |= unseat(lobby_.roster, node, from_couch);
    if (lobby_.roster.seats.size() != seated) {
        lobby_.match = {};
    }
}

void HarbourMaster::hear_goodbye(const Datagram& datagram) {
    const Guest* guest = guests_.find(datagram.header.sender);
    if (guest && guest->contact.address == datagram.source) {
        release(datagram.header.sender);
    }
}

void HarbourMaster::update(const std::vector<Seat>& own_seats) {
    for (const NodeId node : guests_.take_silent()) {
        release(node);
    }
    for (const Seat& seat : own_seats) {
        refresh(seat);
        consider(seat, true, 0);
    }
    release(post_->self(), std::max<std::size_t>(own_seats.size(), 1));
}

void HarbourMaster::publish() {
    if (std::exchange(changed_, false)) {
        ++lobby_.number;
        wire::DatagramWriter letter = post_->letter(lobby_.game);
        lobby_.write(letter);
        for (const Guest& guest : guests_.all()) {
            post_->send(letter.to(guest.contact.address));
        }
    }
}

void HarbourMaster::set_plan(const Plan& plan) {
    if (is_open() && lobby_.roster.plan != plan) {
        lobby_.roster.plan = plan;
        changed_ = true;
    }
}

void HarbourMaster::remove(NodeId node) {
    const Guest* guest = guests_.find(node);
    if (!guest) {
        return;
    }
    const Seat* entry = find_entry(lobby_.roster, node, 0);
    guests_.ban(entry ? *entry : to_seat({}, guest->contact));
    post_->send(guest->contact.address, lobby_.game, wire::Dismiss{});
    release(node);
}

bool HarbourMaster::ready() const {
    return is_open() && lobby_.roster.ship_count() >= 2 && !queue_is_gathering() && !queue_can_move(lobby_.roster);
}

void HarbourMaster::close_for(MatchId match) {
    lobby_.match = match;
    changed_ = true;
}

std::vector<const Seat*> HarbourMaster::awaited() const {
    std::vector<const Seat*> seats;
    for (const Seat& seat : lobby_.roster.seats) {
        if (const Guest* guest = guests_.find(seat.node); guest && guest->call.holds != lobby_.match) {
            seats.push_back(&seat);
        }
    }
    return seats;
}

void HarbourMaster::tell_everyone(const wire::Message& message) {
    for (const Guest& guest : guests_.all()) {
        post_->send_for_the_last_time(post_->letter(lobby_.game).add(message).to(guest.contact.address));
    }
}

} // namespace broadside::session
