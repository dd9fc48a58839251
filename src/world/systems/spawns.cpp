#include "world/seamanship.hpp"
#include "world/systems/systems.hpp"

#include <limits>
#include <utility>

namespace broadside::world {
namespace {

using Lineup = FixedList<ShipId, wire::max_ships>;

void place(const Context& context, ShipId id, std::size_t spawn_index) {
    const sea::Spawn& spawn = context.chart.marks().spawns[spawn_index];
    const ClassRules& rules = context.setup.class_rules(id);
    Ship& ship = context.world.ship(id);
    ship = {.state = ShipState::afloat,
            .life = ship.life + 1,
            .pose = pose_in(update_for(id, {spawn.position(), spawn.heading})),
            .hull = rules.hull,
            .torpedoes = rules.torpedoes};
    const std::span<const Mount> mounts = context.setup.hull(id).turrets;
    for (std::size_t i = 0; i < mounts.size(); ++i) {
        ship.turrets[i].bearing = mounts[i].rest();
    }
}

/// The ships in a drawn order, except that each of the first and third is followed by a foe where there is one.
Lineup draw_lineup(const Setup& setup, Random& dice) {
    Lineup lineup;
    for (const ShipId id : setup.ships()) {
        lineup.push_back(id);
        std::swap(lineup[lineup.size() - 1], lineup[dice.index(lineup.size())]);
    }
    for (std::size_t other = 2; other < lineup.size() && setup.allied(lineup[0], lineup[1]); ++other) {
        std::swap(lineup[1], lineup[other]);
    }
    return lineup;
}

} // namespace

void place_ships(const Context& context) {
    Random dice = context.dice(Roll::spawns, key_of(context.world.round));
    const Lineup lineup = draw_lineup(context.setup, dice);
    // Spawns 0 and 1 face each other, as do 2 and 3. Exclusive-or moves everyone, and keeps those pairs.
    const std::size_t twist = dice.index(sea::spawn_count);
    for (std::size_t i = 0; i < lineup.size(); ++i) {
        place(context, lineup[i], i ^ twist);
    }
}

void get_under_way(const Context& context, ShipId id) {
    Ship& ship = context.world.ship(id);
    ship.velocity =
        towards(ship.pose.heading, percent_of(context.setup.class_rules(id).speed, context.rules.half_speed));
}

std::uint8_t safest_spawn(const Context& context, ShipId id) {
    const auto& spawns = context.chart.marks().spawns;
    const auto room_at = [&](const sea::Spawn& spawn) {
        Distance room = std::numeric_limits<Distance>::max();
        for (const ShipId other : context.setup.ships()) {
            // A ship that is waiting to respawn counts as being where it will appear.
            const Ship& ship = context.world.ship(other);
            const Vec position = ship.afloat() ? ship.pose.position : spawns[ship.next_spawn].position();
            room = other == id ? room : std::min(room, rough_length(position - spawn.position()));
        }
        return room;
    };
    const auto by_room = [&](const sea::Spawn& a, const sea::Spawn& b) { return room_at(a) < room_at(b); };
    return static_cast<std::uint8_t>(std::max_element(spawns.begin(), spawns.end(), by_room) - spawns.begin());
}

void run_respawns(const Context& context) {
    for (const ShipId id : context.setup.ships()) {
        Ship& ship = context.world.ship(id);
        count_down(ship.shield);
        const bool due = ship.respawn_in == 1;
        count_down(ship.respawn_in);
        if (due) {
            place(context, id, ship.next_spawn);
            get_under_way(context, id);
            ship.shield = context.rules.respawn_shield;
            context.emit({.kind = EventKind::respawned, .ship = id, .position = ship.pose.position}, key_of(ship.life));
        }
    }
}

} // namespace broadside::world
