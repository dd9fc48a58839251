#include "world/seamanship.hpp"
#include "world/systems/systems.hpp"

// The course of a match: phases, scores and the winner.

namespace broadside::world {
namespace {

/// Whether any two ships are foes. If not, the match is practice.
bool has_rivals(const Setup& setup) {
    return std::any_of(setup.ships().begin(), setup.ships().end(),
                       [&](ShipId id) { return !setup.allied(id, ShipId::one); });
}

ShipId first_afloat(const World& world) {
    for (const ShipId id : wire::all_ships) {
        if (world.ship(id).afloat()) {
            return id;
        }
    }
    return ShipId::none;
}

/// The ship with the best score, or none if a foe has as much. Between team-mates, damage dealt decides.
ShipId leader(const Setup& setup, const World& world) {
    ShipId best = ShipId::one;
    for (const ShipId id : setup.ships()) {
        const Record& record = world.record(id);
        const Record& top = world.record(best);
        if (record.score > top.score || (record.score == top.score && record.damage_dealt > top.damage_dealt)) {
            best = id;
        }
    }
    const bool tied = std::any_of(setup.ships().begin(), setup.ships().end(), [&](ShipId id) {
        return !setup.allied(id, best) && world.record(id).score == world.record(best).score;
    });
    return tied || world.record(best).score == 0 ? ShipId::none : best;
}

void decide(const Context& context) {
    context.world.decided = true;
    context.world.winner = leader(context.setup, context.world);
}

void finish(const Context& context) {
    decide(context);
    context.world.phase = Phase::finished;
    context.emit({.kind = EventKind::match_ended, .ship = context.world.winner}, 0);
}

void begin_battle(const Context& context) {
    context.world.phase = Phase::battle;
    for (const ShipId id : context.setup.ships()) {
        get_under_way(context, id);
    }
    context.emit({.kind = EventKind::battle_began, .amount = context.world.round}, key_of(context.world.round));
}

void end_round(const Context& context, ShipId survivor) {
    World& world = context.world;
    world.phase = Phase::interval;
    world.phase_left = context.rules.interval;
    world.round_winner = survivor;
    // Nothing explodes in the interval, so no warning stands.
    for (Ship& ship : world.ships) {
        ship.magazine_fuse = 0;
    }
    if (survivor != ShipId::none) {
        score_for(context, survivor);
    }
    const bool won = survivor != ShipId::none && world.record(survivor).score >= context.rules.rounds_to_win;
    if (won || world.round >= context.rules.most_rounds || !has_rivals(context.setup)) {
        decide(context);
    }
    context.emit({.kind = EventKind::round_ended, .ship = survivor, .amount = world.round}, key_of(world.round));
}

void judge_last_afloat(const Context& context) {
    const ShipId survivor = first_afloat(context.world);
    if (survivor == ShipId::none || (has_rivals(context.setup) && !foes_afloat(context))) {
        end_round(context, survivor);
    }
}

bool is_over(const Context& context) {
    const World& world = context.world;
    const ShipId holder = world.lighthouse.holder;
    // The tick in hand has yet to be counted.
    const bool last_tick = time_left(context.setup, world) == 1;
    return last_tick || (world.decided && world.phase_left == 0) ||
           (holder != ShipId::none && world.record(holder).score >= context.rules.lighthouse_goal);
}

} // namespace

bool foes_afloat(const Context& context) {
    const ShipId first = first_afloat(context.world);
    return first != ShipId::none && std::any_of(wire::all_ships.begin(), wire::all_ships.end(), [&](ShipId id) {
               return is_live_foe(context.setup, context.world, first, id);
           });
}

void score_for(const Context& context, ShipId ship) {
    for (const ShipId id : context.setup.ships()) {
        context.world.record(id).score += context.setup.allied(id, ship) ? 1 : 0;
    }
}

void begin_round(const Context& context, Tick countdown) {
    World& world = context.world;
    world.phase = Phase::countdown;
    world.phase_left = countdown;
    world.clock = 0;
    world.round_winner = ShipId::none;
    world.projectiles.clear();
    world.crates.clear();
    world.mines.clear();
    world.smoke.clear();
    world.breaches = {};
    world.storm = {};
    if (context.setup.mode == Mode::lighthouse) {
        world.lighthouse.water = {centre_of(context.chart.marks().lighthouse), context.rules.lighthouse_radius};
    }
    place_ships(context);
}

void run_rounds(const Context& context) {
    World& world = context.world;
    count_down(world.phase_left);
    if (world.phase == Phase::battle) {
        ++world.clock;
    } else if (world.phase_left == 0 && world.phase == Phase::countdown) {
        begin_battle(context);
    } else if (world.phase_left == 0 && !world.decided) {
        ++world.round;
        begin_round(context, context.rules.countdown);
    }
    if (world.provisional) {
        return;
    }
    if (world.phase == Phase::battle && context.setup.mode == Mode::last_afloat) {
        judge_last_afloat(context);
    }
    if (is_over(context)) {
        finish(context);
    }
}

std::optional<Tick> time_left(const Setup& setup, const World& world) {
    if (setup.time_limit == 0 && setup.mode == Mode::last_afloat && has_rivals(setup)) {
        return std::nullopt;
    }
    const Tick end = setup.time_limit > 0 ? setup.time_limit : setup.rules.first_countdown + setup.rules.match_time;
    return std::max(end - world.tick, 0);
}

} // namespace broadside::world
