#pragma once

#include "session/link/post.hpp"
#include "session/peer_set.hpp"

namespace broadside::session {

inline constexpr std::size_t max_queue = 8;

/// What player one tells its guests.
struct Lobby {
    GameId game{};
    Roster roster;
    std::uint32_t number = 0; ///< Rises with each change, so that a late datagram cannot undo one.
    MatchId match{};          ///< From GO on.
    bool under_way = false;

    /// The roster must have a seat.
    [[nodiscard]] Contact player_one() const { return {roster.seats.front().node, roster.seats.front().address}; }

    [[nodiscard]] std::vector<Address> addresses() const;
    [[nodiscard]] wire::Offer offer() const;

    /// Adds ROSTER and its SEATs.
    void write(wire::DatagramWriter& letter, std::uint32_t echo_ms = 0, wire::ShipId yours = {}) const;

    /// Nothing unless the datagram holds a sound roster.
    static std::optional<Lobby> read(const Datagram& datagram, const Post& post);

    /// The lobby that follows its match: tallied, and without those who were gone at the end.
    [[nodiscard]] Lobby after(const Places& places, PeerSet side) const;
};

wire::Person to_person(const Seat& seat);
Seat to_seat(const wire::Person& person, Contact contact);

/// Calls `handle(person, message)` for each message of that type that follows a PLAYER, once for each player at most.
template <class Wanted>
void for_each_about_a_player(const Datagram& datagram, auto handle) {
    std::array<bool, wire::max_ships> seen{};
    for (std::size_t i = 1; i < datagram.messages.size(); ++i) {
        const auto* person = std::get_if<wire::Person>(&datagram.messages[i - 1]);
        const auto* wanted = std::get_if<Wanted>(&datagram.messages[i]);
        if (person && wanted && !seen[person->couch]) {
            seen[person->couch] = true;
            handle(*person, *wanted);
        }
    }
}

} // namespace broadside::session
