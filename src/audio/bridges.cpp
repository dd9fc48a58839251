#include "audio/bridges.hpp"

#include <utility>

namespace broadside::audio {
namespace {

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
constexpr float boost_pitch = 1.3F;

/// A hull that leans on land touches it again and again, but crunches again only after this long clear of it.
constexpr wire::Tick scrape_gap = 40;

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

} // namespace

void Bridges::hear(OrderPad& pad, const Moment& now) {
    ping_wait_ = std::max(ping_wait_ - 1, 0);
    for (const OwnShip& own : now.scene.own_ships) {
        if (now.world.ship(own.ship).afloat() && !now.world.finished()) {
            hear_aboard(pad, now, own);
        } else {
            bridges_[wire::index_of(own.ship)] = {};
        }
    }
}

void Bridges::hear_aboard(OrderPad& pad, const Moment& now, const OwnShip& own) {
    Bridge& bridge = bridges_[wire::index_of(own.ship)];
    const world::Ship& ship = now.world.ship(own.ship);
    const Heard aboard{1, now.scene.heard_at(ship.pose.position).pan};
    const world::Telegraph telegraph = own.readout.telegraph;
    const auto notch = static_cast<std::size_t>(telegraph);

    // Four engines together are as loud as one alone.
    const float level = engine_levels[notch] / std::sqrt(static_cast<float>(now.scene.own_ships.size()));
    const float pitch = engine_pitches[notch] * class_engine_pitches[now.class_index(own.ship)];
    pad.keep("engine", static_cast<SourceId>(own.ship), {level, aboard.pan},
             ship.boost > 0 ? pitch * boost_pitch : pitch);

    if (std::exchange(bridge.telegraph, telegraph).value_or(telegraph) != telegraph) {
        pad.once("telegraph", aboard, bell_pitches[notch]);
    }

    if (own.readout.aground && bridge.scrape_wait == 0) {
        pad.once("aground", aboard);
    }
    bridge.scrape_wait = own.readout.aground ? scrape_gap : std::max(bridge.scrape_wait - 1, 0);

    if (const std::optional<Distance> range = nearest_threat(now, own.ship); range && ping_wait_ == 0) {
        pad.once("ping", aboard);
        ping_wait_ = quickest_ping + (slowest_ping - quickest_ping) * *range / warning_range;
    }
}

} // namespace broadside::audio
