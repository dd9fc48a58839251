#pragma once

#include "sea/chart.hpp"
#include "world/rules.hpp"

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace broadside::world {

using wire::ShipId;

enum class Mode : std::uint8_t { last_afloat, deathmatch, lighthouse };
inline constexpr std::array all_modes{Mode::last_afloat, Mode::deathmatch, Mode::lighthouse};

enum class Skill : std::uint8_t { easy, normal, hard };
inline constexpr std::array all_skills{Skill::easy, Skill::normal, Skill::hard};

enum class Team : std::uint8_t { first, second };

/// Names as the command line and JSON spell them: "last-afloat", "hard", "torpedo-boat".
std::string_view name_of(Mode mode);
std::string_view name_of(Skill skill);
std::string_view name_of(ShipClass ship_class);

/// More than a name on the wire can hold, so that the protocol can allow longer ones without a new log format.
inline constexpr std::size_t max_seat_name_bytes = 64;
inline constexpr Tick max_time_limit = wire::seconds(24 * 60 * 60);

struct Seat {
    std::string name;
    ShipClass ship_class = ShipClass::destroyer;
    Team team = Team::first;  ///< Counts only in a match of teams.
    std::optional<Skill> bot; ///< Empty for a person.
    wire::PeerId peer = wire::PeerId::first;

    friend bool operator==(const Seat&, const Seat&) = default;
};

/// All that is settled before a match's first tick.
struct Setup {
    std::shared_ptr<const sea::Chart> chart;
    Rules rules = default_rules();
    std::uint64_t seed = 0;
    Mode mode = Mode::last_afloat;
    bool teams = false;
    /// The match ends after this many ticks at the latest. 0 leaves it to the mode.
    Tick time_limit = 0;
    /// One to four. The first is ship one.
    std::vector<Seat> seats;

    [[nodiscard]] std::span<const ShipId> ships() const { return std::span(wire::all_ships).first(seats.size()); }
    [[nodiscard]] bool has(ShipId ship) const { return wire::index_of(ship) < seats.size(); }
    [[nodiscard]] const Seat& seat(ShipId ship) const { return seats[wire::index_of(ship)]; }
    [[nodiscard]] const ClassRules& class_rules(ShipId ship) const { return rules.of(seat(ship).ship_class); }
    [[nodiscard]] const Hull& hull(ShipId ship) const { return hull_of(seat(ship).ship_class); }
    /// A ship is its own ally.
    [[nodiscard]] bool allied(ShipId a, ShipId b) const { return a == b || (teams && seat(a).team == seat(b).team); }
};

/// Throws if the setup breaks a limit above.
wire::Bytes encode_setup(const Setup& setup);

/// Throws if the bytes are damaged or from a newer game. Any setup that it returns is safe to play.
Setup decode_setup(wire::ByteView bytes);

/// What a list of matches shows.
struct Brief {
    Mode mode = Mode::last_afloat;
    bool teams = false;
    std::vector<Seat> seats;
};

inline constexpr std::size_t max_brief_bytes = 512;

/// Needs only the first `max_brief_bytes` of an encoded setup. Throws as `decode_setup` does.
Brief decode_brief(wire::ByteView bytes);

} // namespace broadside::world
