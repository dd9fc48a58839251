#pragma once

#include "session/lobby/guest_book.hpp"

namespace broadside::session {

/// Player one's keeping of the roster: it answers calls, gives out seats, and tells the guests of every change.
class HarbourMaster {
public:
    HarbourMaster(Post& post, Lobby lobby);

    [[nodiscard]] const Lobby& lobby() const { return lobby_; }

    void answer_call(const Datagram& datagram, const wire::Call& call);
    void hear_goodbye(const Datagram& datagram);

    /// Seats our own players by the same rules as a guest's, and lets silent guests go.
    void update(const std::vector<Seat>& own_seats);
    /// Sends the roster to everyone, if it has changed.
    void publish();

    void set_plan(const Plan& plan);
    void remove(NodeId node);

    /// Whether GO would leave out nobody who is due a seat.
    [[nodiscard]] bool ready() const;
    /// Closes the seats for a match. Losing one of them opens them again.
    void close_for(MatchId match);
    /// The seats whose computers do not yet hold the match's setup.
    [[nodiscard]] std::vector<const Seat*> awaited() const;

    void tell_everyone(const wire::Message& message);

private:
    [[nodiscard]] bool is_open() const { return lobby_.match == MatchId::none; }
    [[nodiscard]] bool queue_is_gathering() const;
    void refresh(const Seat& latest);
    wire::ShipId consider(const Seat& applicant, bool queues, std::uint32_t waited_ms);
    void release(NodeId node, std::size_t from_couch = 0);

    Post* post_;
    Lobby lobby_;
    GuestBook guests_;
    Microseconds opened_at_;
    bool changed_ = true;
};

} // namespace broadside::session
