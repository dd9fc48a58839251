#include "core/random.hpp"
#include "world/world.hpp"

// Old logs hold these hashes. A field added to the world may be mixed in only when the rule that uses it is on.

namespace broadside::world {
namespace {

class Hasher {
public:
    template <class... Fields>
    void all(const Fields&... fields) {
        (add(fields), ...);
    }

    [[nodiscard]] std::uint64_t result() const { return scramble(state_); }

private:
    /// Each step can be undone, so a change to any one field always changes the result.
    void add(wire::Scalar auto value) {
        constexpr std::uint64_t odd_multiplier = 0x9e3779b97f4a7c15;
        state_ = ((state_ << 23 | state_ >> 41) ^ static_cast<std::uint64_t>(value)) * odd_multiplier;
    }

    template <class List>
        requires requires(const List& list) { list.size(); }
    void add(const List& list) {
        add(list.size());
        for (const auto& item : list) {
            add(item);
        }
    }

    void add(Vec v) { all(v.x, v.y); }
    void add(const Circle& c) { all(c.centre, c.radius); }
    void add(const Turret& t) { all(t.bearing, t.reload, t.silenced); }
    void add(const Compartment& c) { all(c.damage, c.fire); }
    void add(const Crate& c) { all(c.id, c.pickup, c.position, c.drift, c.age); }
    void add(const Mine& m) { all(m.id, m.owner, m.position, m.age); }
    void add(const Smoke& s) { all(s.id, s.position, s.age); }

    void add(const Projectile& p) {
        all(p.id, p.munition, p.owner, p.homing, p.position, p.velocity, p.mark, p.age, p.flight);
    }

    void add(const Ship& s) {
        all(s.state, s.life, s.pose.position, s.pose.heading.raw, s.velocity, s.turn_rate);
        all(s.hull, s.compartments, s.magazine_fuse, s.magazine_blown, s.burnt_by, s.shield);
        all(s.lock, s.turrets, s.torpedoes, s.torpedo_reload, s.torpedo_restock);
        all(s.held, s.boost, s.laying, s.left_to_lay, s.next_lay);
        all(s.sinking.tick, s.sinking.cause, s.sinking.by, s.next_spawn, s.respawn_in);
    }

    void add(const Record& r) {
        all(r.score, r.person, r.shots, r.hits, r.torpedo_hits, r.sinkings, r.times_sunk, r.rams, r.crates);
        all(r.walls_broken, r.damage_dealt, r.damage_taken, r.lighthouse_time);
    }

    std::uint64_t state_ = 1;
};

} // namespace

std::uint64_t hash(const World& world) {
    const Storm& storm = world.storm;
    const Lighthouse& light = world.lighthouse;
    Hasher hasher;
    hasher.all(world.tick, world.phase, world.phase_left, world.round, world.clock);
    hasher.all(world.round_winner, world.decided, world.winner, world.ships, world.records, world.next_ram);
    hasher.all(world.projectiles, world.crates, world.mines, world.smoke, world.breaches.digest());
    hasher.all(storm.active, storm.calm, storm.closing);
    hasher.all(light.water, light.holder, light.contested, light.held, light.takings);
    hasher.all(world.doubts.refused, world.doubts.clamped, world.doubts.ignored, world.damage_by_cause);
    return hasher.result();
}

} // namespace broadside::world
