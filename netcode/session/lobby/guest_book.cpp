#include "session/lobby/guest_book.hpp"

namespace broadside::session {

namespace {

constexpr Microseconds seat_expiry = milliseconds(3000);
constexpr std::size_t max_guests = 32;
constexpr std::size_t max_banned = 64;

} // namespace

GuestBook::GuestBook(const Post& post, const Roster& roster) : post_(&post) {
    for (const std::vector<Seat>* list : {&roster.seats, &roster.queue}) {
        for (const Seat& seat : *list) {
            if (seat.node != post.self() && !find(seat.node)) {
                guests_.push_back({.contact = {seat.node, seat.address}, .heard_at = post.now(), .expected = true});
            }
        }
    }
}

const Guest* GuestBook::find(NodeId node) const {
    const auto found =
        std::find_if(guests_.begin(), guests_.end(), [&](const Guest& guest) { return guest.contact.node == node; });
    return found == guests_.end() ? nullptr : &*found;
}

bool GuestBook::sign(Contact contact, const wire::Call& call) {
    const Guest fresh{contact, call, post_->now()};
    for (Guest& guest : guests_) {
        if (guest.contact.node == contact.node) {
            if (!guest.expected && static_cast<std::int32_t>(call.stamp_ms - guest.call.stamp_ms) < 0) {
                return false;
            }
            guest = fresh;
            return true;
        }
    }
    if (guests_.size() == max_guests) {
        return false;
    }
    guests_.push_back(fresh);
    return true;
}

std::vector<NodeId> GuestBook::take_silent() {
    std::vector<NodeId> silent;
    std::erase_if(guests_, [&](const Guest& guest) {
        const bool expired = post_->since(guest.heard_at) > seat_expiry;
        if (expired) {
            silent.push_back(guest.contact.node);
        }
        return expired;
    });
    return silent;
}

std::size_t GuestBook::queue_position(const Roster& roster, std::uint32_t waited_ms) const {
    const auto came_later = [&](const Seat& seat) {
        const Guest* guest = find(seat.node);
        return seat.place != 0 ||
               (guest && !guest->expected &&
                milliseconds(guest->call.waited_ms) + post_->since(guest->heard_at) < milliseconds(waited_ms));
    };
    return static_cast<std::size_t>(std::find_if(roster.queue.begin(), roster.queue.end(), came_later) -
                                    roster.queue.begin());
}

void GuestBook::ban(const Seat& seat) {
    if (banned_.size() == max_banned) {
        banned_.erase(banned_.begin());
    }
    banned_.push_back(seat);
}

bool GuestBook::is_banned(const Seat& applicant) const {
    return std::any_of(banned_.begin(), banned_.end(), [&](const Seat& seat) {
        return seat.node == applicant.node ||
               (seat.address == applicant.address && seat.player.name == applicant.player.name);
    });
}

} // namespace broadside::session
