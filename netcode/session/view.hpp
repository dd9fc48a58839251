#pragma once

#include "session/roster.hpp"

// What a node tells the screens.

namespace broadside::session {

enum class Stage : std::uint8_t {
    looking,  ///< For games; or, when given an address, for an answer from it.
    choosing, ///< There are several games, or only another version's: `join` one, or `host`.
    joining,  ///< HELLO is said, and not yet answered.
    full,     ///< The answer was FULL: `watch`, `join` another game, or `host`.
    lobby,    ///< Before a match and after it, seated or not.
    starting, ///< GO is pressed, and the setup is on its way to `waiting_for`.
    playing,
    watching, ///< The game is fed the log as it grows. With `returning`, until our ships are handed back.
    closed,   ///< For good; `closure` says why.
};

enum class Closure : std::uint8_t {
    none,
    left,
    removed,       ///< By player one.
    other_version, ///< The game asked for speaks `View::other_version`, and we speak `protocol_version`.
    bad_log,       ///< The game refused the setup or the log that it was sent.
};

using wire::protocol_version;

/// A game that answered our look.
struct Listing {
    GameId id{};
    wire::Address address;
    std::uint8_t version = protocol_version; ///< Of another version's game, nothing below is known.
    std::string name;                        ///< Player one's.
    std::uint8_t people = 0;
    bool under_way = false;

    [[nodiscard]] bool open() const { return version == protocol_version && !under_way && people < wire::max_ships; }
};

/// How a ship's own computer is doing in a match.
enum class Presence : std::uint8_t { present, lagging, absent };

struct View {
    Stage stage = Stage::looking;
    std::vector<Listing> games; ///< While looking, choosing or full.
    Roster roster;              ///< From the lobby on. In a match it stays as it was at START.
    NodeId self{};              ///< Our seats are those with this `node`.
    bool player_one = false;    ///< Whether `set_plan`, `go` and `remove` do anything.
    bool can_go = false;
    std::vector<std::string> waiting_for;             ///< Who does not yet hold the setup.
    std::array<Presence, wire::max_ships> presence{}; ///< While playing.
    bool returning = false;                           ///< We are on our way back into the match.
    std::uint8_t incarnation = 0;                     ///< Changes each time that we are back in it.
    std::uint8_t fetched_percent = 100;               ///< Of the log, while watching or returning.
    Closure closure = Closure::none;
    std::uint8_t other_version = 0;
};

/// Something to tell the player once.
struct Notice {
    enum class Kind : std::uint8_t {
        dropped,  ///< `ship`'s computer is cut, and a bot steers it.
        returned, ///< `ship`'s computer is back; it may be ours.
        desync,   ///< `ship`'s computer had another world than the rest at `tick`; it may be ours.
    };

    Kind kind{};
    wire::ShipId ship{};
    wire::Tick tick = 0;
};

} // namespace broadside::session
