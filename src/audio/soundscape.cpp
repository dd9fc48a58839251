#include "audio/soundscape.hpp"

#include "core/random.hpp"

#include <utility>

namespace broadside::audio {
namespace {

using world::Cause;
using world::EventKind;

constexpr Heard everywhere{1, 0};
constexpr float faintest_level = 0.03F;
/// A long sound outlives its last order by this many seconds, which rides out a late frame.
constexpr float lease = 0.2F;
/// No two shots are quite alike.
constexpr int pitch_scatter_percent = 6;

constexpr Distance warning_range = pixels(170);
constexpr Distance warning_lane = pixels(30);
/// The ping quickens as a torpedo closes.
constexpr wire::Tick quickest_ping = 9;
constexpr wire::Tick slowest_ping = 32;

/// By telegraph, from astern to full.
constexpr std::array engine_pitches{0.85F, 0.7F, 0.95F, 1.25F, 1.6F};
constexpr std::array engine_levels{0.8F, 0.4F, 0.65F, 0.8F, 1.0F};
constexpr std::array bell_pitches{0.667F, 0.75F, 0.842F, 1.0F, 1.122F};
/// By class, lightest first.
constexpr std::array class_engine_pitches{1.5F, 1.2F, 1.0F, 0.85F};
constexpr std::array<std::string_view, world::all_classes.size()> gun_sounds{"gun-light", "gun-medium", "gun-quick",
                                                                             "gun-heavy"};
constexpr float boost_pitch = 1.3F;

/// Gathers one tick's orders.
struct OrderPad {
    void once(std::string_view name, Heard heard, float pitch = 1) { add(name, heard, pitch, 0, 0); }
    void keep(std::string_view name, SourceId source, Heard heard, float pitch = 1) {
        add(name, heard, pitch, lease, source);
    }

    void add(std::string_view name, Heard heard, float pitch, float hold, SourceId source) {
        if (heard.level >= faintest_level) {
            orders.push_back({{&bank.named(name), panned(heard.level, heard.pan), pitch, hold}, source});
        }
    }

    const SoundBank& bank;
    Orders orders;
};

std::size_t class_index(const Moment& now, wire::ShipId ship) {
    return static_cast<std::size_t>(now.setup.seat(ship).ship_class);
}

std::string_view hit_sound(Cause cause) {
    switch (cause) {
    case Cause::torpedo:
    case Cause::mine: return "hit-torpedo";
    case Cause::ram: return "ram";
    case Cause::storm: return "hit-storm";
    default: return "hit-shell";
    }
}

std::string_view pickup_sound(world::Pickup pickup) {
    switch (pickup) {
    case world::Pickup::smoke: return "smoke";
    case world::Pickup::mines: return "mines";
    case world::Pickup::boost: return "boost";
    default: return "repair";
    }
}

void hear_event(OrderPad& pad, const Moment& now, const world::Event& event) {
    const Heard there = now.scene.heard_at(event.position);
    const float scatter =
        1 + static_cast<float>(Random(event.id).between(-pitch_scatter_percent, pitch_scatter_percent)) / 100;
    switch (event.kind) {
    case EventKind::battle_began: return pad.once("horn", everywhere);
    case EventKind::round_ended: return pad.once("round-over", everywhere);
    case EventKind::match_ended: return;
    case EventKind::storm_began: return pad.once("thunder", everywhere);
    case EventKind::lighthouse_taken: return pad.once("lighthouse", everywhere);
    case EventKind::gun_fired: return pad.once(gun_sounds[class_index(now, event.ship)], there, scatter);
    case EventKind::torpedo_fired: return pad.once("torpedo-launch", there, scatter);
    case EventKind::splash: return pad.once("splash", there, scatter);
    case EventKind::land_hit: return pad.once(event.cause == Cause::shell ? "thud" : "blast", there, scatter);
    case EventKind::wall_broken: return pad.once("crumble", there, scatter);
    case EventKind::hit: return pad.once(hit_sound(event.cause), there, scatter);
    case EventKind::fire_started: return pad.once("ignite", there, scatter);
    case EventKind::magazine_warning: return; // The alarm follows the fuse.
    case EventKind::magazine_blew: return pad.once("magazine", there);
    // News of a sinking carries to the whole sea.
    case EventKind::sunk: return pad.once("sinking", {std::max(there.level, 0.4F), there.pan});
    case EventKind::respawned: return pad.once("respawn", there);
    case EventKind::crate_appeared: return pad.once("crate", there);
    case EventKind::crate_taken: return pad.once("crate-taken", there);
    case EventKind::pickup_used: return pad.once(pickup_sound(event.pickup), there);
    }
}

void hear_lasting_sounds(OrderPad& pad, const Moment& now) {
    for (const wire::ShipId id : now.setup.ships()) {
        const world::Ship& ship = now.world.ship(id);
        if (!ship.afloat()) {
            continue;
        }
        const Heard there = now.scene.heard_at(ship.pose.position);
        if (const auto fires = std::ranges::count_if(ship.compartments, &world::Compartment::burning); fires > 0) {
            const auto share = static_cast<float>(fires) / static_cast<float>(fires + 1);
            pad.keep("fire", static_cast<SourceId>(id), {there.level * share, there.pan});
        }
        if (ship.magazine_fuse > 0) {
            pad.keep("alarm", static_cast<SourceId>(id), there);
        }
    }
    for (const world::Projectile& shot : now.world.projectiles) {
        if (shot.munition == wire::Munition::torpedo) {
            pad.keep("torpedo-run", shot.id, now.scene.heard_at(shot.position));
        }
    }
    if (now.world.storm.active) {
        pad.keep("wind", 0, everywhere);
    }
}

/// How far off the nearest torpedo is that a foe has sent toward the ship.
std::optional<Distance> nearest_threat(const Moment& now, wire::ShipId id) {
    std::optional<Distance> nearest;
    for (const world::Projectile& shot : now.world.projectiles) {
        if (shot.munition != wire::Munition::torpedo || now.setup.allied(id, shot.owner)) {
            continue;
        }
        const Vec to_ship = now.world.ship(id).pose.position - shot.position;
        const Distance range = length(to_ship);
        // The lane widens with range, because a torpedo that will hit is aimed well ahead.
        const std::int64_t lane = warning_lane + range / 2;
        const bool closing =
            dot(to_ship, shot.velocity) > 0 && std::abs(cross(to_ship, shot.velocity)) < lane * length(shot.velocity);
        if (closing && range < nearest.value_or(warning_range)) {
            nearest = range;
        }
    }
    return nearest;
}

void hear_engine(OrderPad& pad, const Moment& now, OwnShip own, int last_telegraph) {
    const world::Ship& ship = now.world.ship(own.ship);
    const auto notch = static_cast<std::size_t>(std::clamp(own.telegraph + 1, 0, int{engine_pitches.size()} - 1));
    const float pan = now.scene.heard_at(ship.pose.position).pan;
    // Four engines together are as loud as one alone.
    const float level = engine_levels[notch] / std::sqrt(static_cast<float>(now.scene.own_ships.size()));
    const float pitch = engine_pitches[notch] * class_engine_pitches[class_index(now, own.ship)];
    pad.keep("engine", static_cast<SourceId>(own.ship), {level, pan}, ship.boost > 0 ? pitch * boost_pitch : pitch);
    if (own.telegraph != last_telegraph) {
        pad.once("telegraph", {1, pan}, bell_pitches[notch]);
    }
}

} // namespace

Orders Soundscape::hear(const SoundBank& bank, const Moment& now, std::span<const world::Event> events) {
    OrderPad pad{bank};
    for (const world::Event& event : events) {
        hear_event(pad, now, event);
    }
    hear_lasting_sounds(pad, now);

    const bool counting = now.world.phase == world::Phase::countdown;
    const wire::Tick seconds =
        counting ? (now.world.phase_left + wire::ticks_per_second - 1) / wire::ticks_per_second : 0;
    if (std::exchange(countdown_seconds_, seconds) != seconds && seconds > 0) {
        pad.once("countdown", everywhere);
    }

    ping_wait_ = std::max(ping_wait_ - 1, 0);
    for (const OwnShip own : now.scene.own_ships) {
        const world::Ship& ship = now.world.ship(own.ship);
        const std::optional<int> last_telegraph = std::exchange(telegraphs_[wire::index_of(own.ship)], own.telegraph);
        if (!ship.afloat() || now.world.finished()) {
            continue;
        }
        hear_engine(pad, now, own, last_telegraph.value_or(own.telegraph));
        if (const std::optional<Distance> range = nearest_threat(now, own.ship); range && ping_wait_ == 0) {
            pad.once("ping", {1, now.scene.heard_at(ship.pose.position).pan});
            ping_wait_ = quickest_ping + (slowest_ping - quickest_ping) * *range / warning_range;
        }
    }
    return pad.orders;
}

} // namespace broadside::audio
