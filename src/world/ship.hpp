#pragma once

#include "world/rules.hpp"

namespace broadside::world {

using wire::ShipId;

/// What did some damage, or sank a ship.
enum class Cause : std::uint8_t { shell, torpedo, ram, mine, fire, magazine, storm, scuttled };
inline constexpr std::size_t cause_count = 8;

/// Repairs and torpedoes act at once; the others are held until they are used.
enum class Pickup : std::uint8_t { none, repair, torpedoes, smoke, mines, boost };

enum class ShipState : std::uint8_t {
    absent, ///< The match has no such seat.
    afloat,
    sunk, ///< Its owner has yet to say GOODBYE.
    gone,
};

struct Turret {
    Turn bearing = 0;  ///< From the bow, clockwise.
    Tick reload = 0;   ///< Until it is loaded.
    Tick silenced = 0; ///< Until it works again.

    [[nodiscard]] bool ready() const { return reload == 0 && silenced == 0; }
};

struct Compartment {
    Percent damage = 0;
    Tick fire = 0; ///< How long it will burn, at speed.

    [[nodiscard]] bool wrecked() const { return damage >= 100; }
    [[nodiscard]] bool burning() const { return fire > 0; }
};

struct Sinking {
    Tick tick = 0;
    Cause cause{};
    ShipId by{}; ///< None if no other ship earned it.
};

/// One ship, for one life.
struct Ship {
    ShipState state = ShipState::absent;
    std::int32_t life = 0; ///< Goes up whenever the world places the ship: each round, and each respawn.
    Pose pose;
    Vec velocity;       ///< The last tick's move.
    Turn turn_rate = 0; ///< A tick, smoothed because headings are coarse.

    Damage hull = 0; ///< What is left of `ClassRules::hull`.
    std::array<Compartment, compartment_count> compartments{};
    Tick magazine_fuse = 0; ///< Until a burning magazine explodes; 0 when there is no warning.
    bool magazine_blown = false;
    ShipId burnt_by{}; ///< Who earns what its fires do.
    Tick shield = 0;   ///< Nothing hurts it for this long after a respawn.

    ShipId lock{};
    std::array<Turret, max_turrets> turrets{}; ///< As many as its `Hull` has.
    std::int32_t torpedoes = 0;
    Tick torpedo_reload = 0;
    Tick torpedo_restock = 0; ///< How long the racks have been empty.

    Pickup held = Pickup::none;
    Tick boost = 0;
    Pickup laying = Pickup::none; ///< Smoke or mines, going over the stern.
    std::int32_t left_to_lay = 0;
    Tick next_lay = 0;

    Sinking sinking; ///< Means something once it is sunk or gone.
    std::uint8_t next_spawn = 0;
    Tick respawn_in = 0; ///< Counts down once it is gone, in modes with respawns.

    [[nodiscard]] bool afloat() const { return state == ShipState::afloat; }

    /// The mean damage of the two compartments of a kind.
    [[nodiscard]] Percent damage_to(CompartmentKind kind) const {
        return (compartments[compartment_of(kind, Side::port)].damage +
                compartments[compartment_of(kind, Side::starboard)].damage) /
               2;
    }
};

/// One seat's doings over the whole match.
struct Record {
    std::int32_t score = 0; ///< Rounds, sinkings or lighthouse points. Team-mates have the same.
    bool person = false;    ///< A person has the seat, and their peer is in the match.
    std::int32_t shots = 0; ///< Shells and torpedoes.
    std::int32_t hits = 0;
    std::int32_t torpedo_hits = 0;
    std::int32_t sinkings = 0;
    std::int32_t times_sunk = 0;
    std::int32_t rams = 0;
    std::int32_t crates = 0;
    std::int32_t walls_broken = 0;
    Damage damage_dealt = 0;
    Damage damage_taken = 0;
    Tick lighthouse_time = 0;
};

} // namespace broadside::world
