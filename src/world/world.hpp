#pragma once

#include "core/fixed_list.hpp"
#include "sea/breaches.hpp"
#include "wire/play_messages.hpp"
#include "world/setup.hpp"
#include "world/ship.hpp"

namespace broadside::world {

using wire::Munition;

/// Each round is a countdown, a battle and an interval. Time running out goes straight to `finished`.
enum class Phase : std::uint8_t {
    countdown, ///< Ships wait at their spawns.
    battle,
    interval, ///< Ships sail on, but nothing fires or is hurt.
    finished,
};

/// Names a projectile, crate, mine or cloud. Predicting a tick again gives the same one.
using ThingId = std::uint32_t;

struct Projectile {
    ThingId id = 0;
    Munition munition{};
    ShipId owner{};
    ShipId homing{}; ///< The target of a shell that passed its roll.
    Vec position;
    Vec velocity;
    Distance mark = 0; ///< The part of the target that a homing shell makes for, along its keel.
    Tick age = 0;
    Tick flight = 0; ///< The age at which it falls in the sea, or runs out.
};

struct Crate {
    ThingId id = 0;
    Pickup pickup{};
    Vec position;
    Vec drift; ///< The last tick's move.
    Tick age = 0;
};

/// Live from the age of `Rules::mine_arming`, and only to its owner's foes.
struct Mine {
    ThingId id = 0;
    ShipId owner{};
    Vec position;
    Tick age = 0;
};

/// One cloud of `Rules::smoke_radius`, which lasts `Rules::smoke_life`.
struct Smoke {
    ThingId id = 0;
    Vec position;
    Tick age = 0;
};

struct Circle {
    Vec centre;
    Distance radius = 0;

    [[nodiscard]] bool contains(Vec point) const { return within(centre, point, radius); }
};

struct Storm {
    bool active = false;
    Circle calm;      ///< Ships outside it take damage.
    Tick closing = 0; ///< Until no calm is left.
};

struct Lighthouse {
    Circle water;    ///< Has no radius in other modes.
    ShipId holder{}; ///< A ship of the only side in the water.
    bool contested = false;
    Tick held = 0; ///< Towards the holder's next point.
    std::int32_t takings = 0;
};

/// How many messages the world did not take at their word.
struct Doubts {
    std::int32_t refused = 0; ///< No honest captain would have sent it.
    std::int32_t clamped = 0; ///< It was obeyed only as far as the rules allow.
    std::int32_t ignored = 0; ///< Events overtook it: the ship had sunk, say, or the round was over.
};

/// The state of a match between two ticks. It copies without allocating.
struct World {
    Tick tick = 0; ///< The next tick to run, and so the number that have run.
    Phase phase = Phase::countdown;
    Tick phase_left = 0; ///< Of a countdown or an interval.
    std::int32_t round = 1;
    Tick clock = 0;        ///< How long this round's battle has lasted.
    ShipId round_winner{}; ///< In an interval; none for a draw.
    bool decided = false;  ///< No round follows this one.
    ShipId winner{};       ///< Once decided; none for a draw. With teams, the better ship of the winning team.

    /// Set on a prediction, and not hashed. It sinks nobody and ends no round or match: only what is confirmed does.
    bool provisional = false;

    std::array<Ship, wire::max_ships> ships{};
    std::array<Record, wire::max_ships> records{};
    /// For each pair of ships, the tick from which they can ram each other again.
    std::array<Tick, wire::max_ships*(wire::max_ships - 1) / 2> next_ram{};

    FixedList<Projectile, 40> projectiles;
    FixedList<Crate, 4> crates;
    FixedList<Mine, 16> mines;
    FixedList<Smoke, 24> smoke;
    sea::Breaches breaches;
    Storm storm;
    Lighthouse lighthouse;
    Doubts doubts;
    std::array<Damage, cause_count> damage_by_cause{};

    [[nodiscard]] const Ship& ship(ShipId id) const { return ships[wire::index_of(id)]; }
    Ship& ship(ShipId id) { return ships[wire::index_of(id)]; }
    [[nodiscard]] const Record& record(ShipId id) const { return records[wire::index_of(id)]; }
    Record& record(ShipId id) { return records[wire::index_of(id)]; }
    [[nodiscard]] bool finished() const { return phase == Phase::finished; }
    /// Whether ships may move.
    [[nodiscard]] bool under_way() const { return phase == Phase::battle || phase == Phase::interval; }
};

/// Until time ends the match; empty if it has no time limit.
std::optional<Tick> time_left(const Setup& setup, const World& world);

/// The same on every system, because it is taken field by field.
std::uint64_t hash(const World& world);

} // namespace broadside::world
