#pragma once

#include "wire/address.hpp"
#include "wire/header.hpp"
#include "wire/ids.hpp"
#include "wire/name.hpp"

// The messages that find a game and fill its seats. docs/protocol.md says how they go together.

namespace broadside::wire {

/// A newcomer asks for a seat, for the PLAYER just before.
struct Hello {
    static constexpr std::uint8_t type = 33;
    static constexpr std::string_view name = "HELLO";

    ShipId ship = ShipId::unnumbered;

    static void layout(auto& io, auto& self) { io.field(self.ship, ShipId::unnumbered, ShipId::unnumbered); }
};

/// Player one gives the PLAYER just before a seat.
struct HelloReply {
    static constexpr std::uint8_t type = 23;
    static constexpr std::string_view name = "HELLOREPLY";

    ShipId ship = ShipId::one;
    std::uint8_t players = 0; ///< Counting the newcomer, whose number this is.

    static void layout(auto& io, auto& self) {
        io.field(self.ship, ShipId::one, ShipId::four);
        io.field(self.players, 1, max_ships);
    }
};

/// There is no seat for the PLAYER just before.
struct Full {
    static constexpr std::uint8_t type = 42;
    static constexpr std::string_view name = "FULL";

    ShipId ship = ShipId::one;

    static void layout(auto& io, auto& self) { io.field(self.ship, ShipId::one, ShipId::four); }
};

/// The match in the header begins.
struct Start {
    static constexpr std::uint8_t type = 24;
    static constexpr std::string_view name = "START";

    ShipId ship = ShipId::one;

    static void layout(auto& io, auto& self) { io.field(self.ship, ShipId::one, ShipId::four); }
};

/// Is there a game? Every version keeps this type byte, and OFFER's.
struct Look {
    static constexpr std::uint8_t type = 48;
    static constexpr std::string_view name = "LOOK";

    Name player{};
    bool would_host = false; ///< The sender opens a game if it finds none.

    static void layout(auto& io, auto& self) {
        io.field(self.player);
        io.field(self.would_host);
    }
};

/// Here is one.
struct Offer {
    static constexpr std::uint8_t type = 49;
    static constexpr std::string_view name = "OFFER";

    ShipId ship = ShipId::one; ///< The sender's.
    Name player_one{};
    std::uint8_t people = 0;
    Channel match{};    ///< The one under way, if any.
    bool fluid = false; ///< The game would merge into another.
    bool yours = false; ///< The match holds a seat that the looker left.

    static void layout(auto& io, auto& self) {
        io.field(self.ship, ShipId::one, ShipId::four);
        io.field(self.player_one);
        io.field(self.people, 0, max_ships);
        io.field(self.match);
        io.field(self.fluid);
        io.field(self.yours);
    }
};

/// Say this back, to show that you receive at your address.
struct Challenge {
    static constexpr std::uint8_t type = 50;
    static constexpr std::string_view name = "CHALLENGE";

    std::uint32_t token = 0;

    static void layout(auto& io, auto& self) { io.field(self.token); }
};

/// A guest's heartbeat. A PLAYER follows for each person at its computer.
struct Call {
    static constexpr std::uint8_t type = 51;
    static constexpr std::string_view name = "CALL";

    std::uint32_t token = 0;
    std::uint32_t stamp_ms = 0; ///< The guest's clock, which orders its calls and times the answer.
    std::uint16_t ping_ms = 0;
    std::uint32_t roster_number = 0;
    Channel holds{}; ///< The match whose setup the guest has.
    bool queues = false;
    std::uint32_t waited_ms = 0;

    static void layout(auto& io, auto& self) {
        io.field(self.token);
        io.field(self.stamp_ms);
        io.field(self.ping_ms);
        io.field(self.roster_number);
        io.field(self.holds);
        io.field(self.queues);
        io.field(self.waited_ms);
    }
};

struct Person {
    static constexpr std::uint8_t type = 52;
    static constexpr std::string_view name = "PLAYER";

    std::uint8_t couch = 0;
    Name player{};
    std::array<std::uint8_t, 4> choice{};
    std::uint8_t wins = 0;
    std::uint8_t played = 0;

    static void layout(auto& io, auto& self) {
        io.field(self.couch, 0, max_ships - 1);
        io.field(self.player);
        io.field(self.choice);
        io.field(self.wins);
        io.field(self.played);
    }
};

/// The state of a lobby. A SEAT follows for each person in it.
struct RosterHead {
    static constexpr std::uint8_t type = 53;
    static constexpr std::string_view name = "ROSTER";

    std::uint32_t number = 0;
    std::uint32_t echo_ms = 0; ///< The stamp of the call that this answers, or 0.
    Channel match{};           ///< From GO on.
    bool under_way = false;
    ShipId yours{}; ///< A ship of the match that the caller may come back for.
    std::uint8_t bots = 0;
    std::array<std::uint8_t, 48> details{};

    static void layout(auto& io, auto& self) {
        io.field(self.number);
        io.field(self.echo_ms);
        io.field(self.match);
        io.field(self.under_way);
        io.field(self.yours, ShipId::none, ShipId::four);
        io.field(self.bots);
        io.field(self.details);
    }
};

struct RosterSeat {
    static constexpr std::uint8_t type = 54;
    static constexpr std::string_view name = "SEAT";

    Person person;
    NodeId node{};
    Address address;
    std::uint16_t ping_ms = 0;
    std::uint8_t place = 0;
    bool queued = false;

    static void layout(auto& io, auto& self) {
        io.field(self.person);
        io.field(self.node);
        io.require(self.node != NodeId::none);
        io.field(self.address);
        io.field(self.ping_ms);
        io.field(self.place);
        io.field(self.queued);
    }
};

/// Player one sends a guest away.
struct Dismiss {
    static constexpr std::uint8_t type = 55;
    static constexpr std::string_view name = "DISMISS";

    bool merging = false; ///< The lobby is moving into another, so look again.

    static void layout(auto& io, auto& self) { io.field(self.merging); }
};

} // namespace broadside::wire
