#pragma once

#include "wire/address.hpp"
#include "wire/header.hpp"
#include "wire/ids.hpp"

#include <string>

namespace broadside::session {

using wire::NodeId;

/// A lobby. It outlives its matches, and its first player one.
using GameId = wire::Channel;

/// What a player picked, such as class and team. Only the game reads it.
using Choice = std::array<std::uint8_t, 4>;

/// Someone at this computer.
struct Player {
    std::string name; ///< Cut between characters to 24 bytes. Another computer's may be any bytes but zero.
    Choice choice{};

    friend bool operator==(const Player&, const Player&) = default;
};

/// What player one has picked for the next match.
struct Plan {
    std::uint8_t bots = 0;                  ///< As many as are wanted; they give up their seats to people.
    std::array<std::uint8_t, 48> details{}; ///< Mode, sea and so on. Only the game reads it.

    friend bool operator==(const Plan&, const Plan&) = default;
};

/// A person in the lobby, seated or queueing.
struct Seat {
    Player player;
    NodeId node{};
    std::uint8_t couch = 0; ///< Which of that computer's players this is, from 0.
    wire::Address address;
    std::uint16_t ping_ms = 0; ///< The round trip to player one.
    std::uint8_t wins = 0;
    std::uint8_t played = 0;
    std::uint8_t place = 0; ///< In the last match, or 0 for someone who was not in it.

    friend bool operator==(const Seat&, const Seat&) = default;
};

/// Each ship's place in a finished match: 1 for the winners, and more for those behind. In a draw nobody has 1.
using Places = std::array<std::uint8_t, wire::max_ships>;

struct Roster {
    std::vector<Seat> seats; ///< Ship 1 first. Bots take the numbers that follow.
    std::vector<Seat> queue; ///< The next to be seated first.
    Plan plan;

    /// People and bots together.
    [[nodiscard]] std::size_t ship_count() const;

    /// The computers with a seat, in the order of their PeerIds.
    [[nodiscard]] std::vector<NodeId> peers() const;

    /// The peer that steers `ship` unless it is cut. Bots belong to player one's.
    [[nodiscard]] wire::PeerId home_of(wire::ShipId ship) const;

    friend bool operator==(const Roster&, const Roster&) = default;
};

} // namespace broadside::session
