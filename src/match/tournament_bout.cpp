#include "match/tournament_bout.hpp"

#include "match/crews.hpp"
#include "world/step.hpp"

namespace broadside::match {
namespace {

using wire::Tick;

constexpr Tick longest_bout = wire::seconds(30 * 60);
constexpr Tick stall = wire::seconds(5);
constexpr crew::Controls circling{.ahead = true, .guns = true, .torpedoes = true, .rudder = crew::full_rudder / 2};

class Umpire {
public:
    void watch_bots(const world::Setup& setup, Bout& bout) {
        for (const wire::ShipId id : setup.ships()) {
            const world::Ship& ship = bout.last.ship(id);
            Watch& watch = watches_[wire::index_of(id)];
            if (!setup.seat(id).bot || !ship.afloat() || bout.last.phase != world::Phase::battle) {
                watch = {};
                continue;
            }
            const Tick lingered = watch.wake.add(ship.pose.position, bout.last.tick, setup.hull(id).length);
            bout.stalls += lingered >= stall && !watch.stalled ? 1 : 0;
            bout.longest_linger = std::max(bout.longest_linger, lingered);
            watch.stalled = lingered >= stall;
        }
    }

    void note(const world::Setup& setup, const world::Event& event, Bout& bout) {
        using world::EventKind;
        const bool shot = event.kind == EventKind::gun_fired || event.kind == EventKind::torpedo_fired;
        if ((shot || event.kind == EventKind::round_ended) && bout.first_shots.size() == bout.rounds.size()) {
            bout.first_shots.push_back(event.tick - round_began_);
        }
        if (event.kind == EventKind::round_ended) {
            bout.rounds.push_back(bout.last.clock);
            round_began_ = event.tick + setup.rules.interval;
        }
    }

private:
    struct Watch {
        crew::Wake wake;
        bool stalled = false;
    };

    std::array<Watch, wire::max_ships> watches_;
    Tick round_began_ = 0;
};

} // namespace

Bout play_bout(const world::Setup& setup) {
    Bout bout{.last = world::initial_world(setup)};
    world::World& world = bout.last;
    Crews crews(world::Skill::normal);
    Umpire umpire;
    wire::PlayMessages messages;
    world::Events events;
    while (!world.finished() && world.tick < longest_bout) {
        messages.clear();
        events.clear();
        for (const wire::ShipId id : setup.ships()) {
            crews.steer(setup, id, world, world, setup.seat(id).bot ? std::nullopt : std::optional(circling), messages);
        }
        world::step(setup, world, messages, events);
        for (const world::Event& event : events) {
            umpire.note(setup, event, bout);
        }
        if (world.tick % crew::Wake::fix_period == 0) {
            umpire.watch_bots(setup, bout);
        }
    }
    return bout;
}

} // namespace broadside::match
