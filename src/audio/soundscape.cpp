#include "audio/soundscape.hpp"

#include "core/random.hpp"

#include <utility>

namespace broadside::audio {
namespace {

using world::Cause;
using world::EventKind;

constexpr Heard everywhere{1, 0};
/// No two shots are quite alike.
constexpr int pitch_scatter_percent = 6;

/// By class, lightest first.
constexpr std::array<std::string_view, world::all_classes.size()> gun_sounds{"gun-light", "gun-medium", "gun-quick",
                                                                             "gun-heavy"};
/// News of a sinking carries to the whole sea.
constexpr float faintest_sinking = 0.4F;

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
    case EventKind::gun_fired: return pad.once(gun_sounds[now.class_index(event.ship)], there, scatter);
    case EventKind::torpedo_fired: return pad.once("torpedo-launch", there, scatter);
    case EventKind::splash: return pad.once("splash", there, scatter);
    case EventKind::land_hit: return pad.once(event.cause == Cause::shell ? "thud" : "blast", there, scatter);
    case EventKind::wall_broken: return pad.once("crumble", there, scatter);
    case EventKind::hit: return pad.once(hit_sound(event.cause), there, scatter);
    case EventKind::fire_started: return pad.once("ignite", there, scatter);
    case EventKind::magazine_warning: return; // The alarm follows the fuse.
    case EventKind::magazine_blew: return pad.once("magazine", there);
    case EventKind::sunk: return pad.once("sinking", {std::max(there.level, faintest_sinking), there.pan});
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

    bridges_.hear(pad, now);
    return pad.orders;
}

} // namespace broadside::audio
