#pragma once

#include "session/lobby/lobby.hpp"

namespace broadside::session {

/// What player one knows of a computer that calls.
struct Guest {
    Contact contact;
    wire::Call call; ///< Its latest.
    Microseconds heard_at = long_ago;
    bool expected = false; ///< It is in a roster that we inherited, and has not yet called us.
};

/// The computers that call on a lobby, seated or not, and those that were sent away from it.
class GuestBook {
public:
    /// Everyone in the roster but us is given time to call.
    GuestBook(const Post& post, const Roster& roster);

    /// False for a call that a later one has overtaken, or when there is no room for another guest.
    bool sign(Contact contact, const wire::Call& call);

    /// Forgets those who have stopped calling, and says who they were.
    std::vector<NodeId> take_silent();

    /// Where in the queue someone belongs who has waited so long.
    [[nodiscard]] std::size_t queue_position(const Roster& roster, std::uint32_t waited_ms) const;

    [[nodiscard]] const Guest* find(NodeId node) const;
    [[nodiscard]] const std::vector<Guest>& all() const { return guests_; }

    void ban(const Seat& seat);
    /// A program that starts again has a new id, but usually the same address and name.
    [[nodiscard]] bool is_banned(const Seat& applicant) const;

private:
    const Post* post_;
    std::vector<Guest> guests_;
    std::vector<Seat> banned_;
};

} // namespace broadside::session
