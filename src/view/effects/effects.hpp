#pragma once

#include "view/effects/air_effects.hpp"
#include "view/effects/water_effects.hpp"
#include "view/moment.hpp"

namespace broadside::view {

/// All the smoke, spray and fire that the rules know nothing of. It draws in pixels of the chart.
class Effects {
public:
    /// Call once a tick, after the fleet has observed it.
    void observe(const Moment& moment, std::span<const world::Event> events);

    /// What lies under wakes and ships.
    void draw_on_water(const Canvas& canvas, const Moment& moment) const;
    void draw_smoke(const Canvas& canvas, const Moment& moment) const;
    /// What flies over everything.
    void draw_in_air(const Canvas& canvas, const Moment& moment) const;
    void draw_captions(const Canvas& canvas, const Moment& moment) const;

private:
    void mark(const Moment& moment, const world::Event& event);
    void mark_gunfire(const Moment& moment, const world::Event& event);
    void mark_hit(const Moment& moment, const world::Event& event);
    void mark_breach(const Moment& moment, const world::Event& event);
    void mark_crate(const world::Event& event);
    void trail_smoke(const Moment& moment, ShipId id);
    void founder(const Moment& moment, ShipId id);
    void trail_torpedoes(const world::World& world);

    void explode(Spot position, float radius, wire::Tick delay = 0);
    void splash(const Moment& moment, Spot position, wire::Tick delay = 0);
    void billow(Spot position, float radius, int puffs, int grey, wire::Tick delay = 0);

    wire::Tick tick_ = 0; ///< When what is being observed began.
    wire::Tick last_breach_ = -1;
    Swarm<Slick, 8> slicks_;
    Swarm<Track, 320> tracks_;
    Swarm<Ripple, 48> ripples_;
    Swarm<Splash, 40> splashes_;
    Swarm<Puff, 400> puffs_;
    Swarm<Blast, 24> blasts_;
    Swarm<Debris, 24> debris_;
    Swarm<Caption, 8> captions_;
};

} // namespace broadside::view
