#include "match/tournament_bout.hpp"

#include "match/crews.hpp"
#include "world/step.hpp"

namespace broadside::match {
namespace {

using wire::Tick;

constexpr Tick longest_bout = wire::seconds(30 * 60);
constexpr crew::Controls circling{.ahead = true, .guns = true, .torpedoes = true, .rudder = crew::full_rudder / 2};

/// Takes a fix six times a second, and notices when the last five seconds' fixes all lie near the first of them.
class StallWatch {
public:
    static constexpr Tick period = 10;

    bool stalled(Vec position, Distance hull_length) {
        fixes_[taken_++ % fixes_.size()] = position;
        const Vec oldest = fixes_[taken_ % fixes_.size()];
        const auto near_oldest = [&](Vec fix) { return within(fix, oldest, hull_length); };
        if (taken_ < fixes_.size() || !near_oldest(position) ||
            !std::all_of(fixes_.begin(), fixes_.end(), near_oldest)) {
            return false;
        }
        reset();
        return true;
    }

    void reset() { taken_ = 0; }

private:
    std::array<Vec, wire::seconds(5) / period + 1> fixes_{};
    std::size_t taken_ = 0;
};

class Umpire {
public:
    void watch_bots(const world::Setup& setup, Bout& bout) {
        for (const wire::ShipId id : setup.ships()) {
            const world::Ship& ship = bout.last.ship(id);
            StallWatch& watch = watches_[wire::index_of(id)];
            if (!setup.seat(id).bot || !ship.afloat() || bout.last.phase != world::Phase::battle) {
                watch.reset();
            } else if (watch.stalled(ship.pose.position, setup.hull(id).length)) {
                ++bout.stalls;
            }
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
    std::array<StallWatch, wire::max_ships> watches_;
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
        if (world.tick % StallWatch::period == 0) {
            umpire.watch_bots(setup, bout);
        }
    }
    return bout;
}

} // namespace broadside::match
