#include "view/hud/wording.hpp"

#include "view/hud/hud_style.hpp"

namespace broadside::view {
namespace {

using wire::ShipId;

constexpr world::Percent crippling_damage = 50;
constexpr wire::Tick opening_call = 45;
constexpr wire::Tick storm_notice = wire::seconds(5);

struct CauseWords {
    std::string_view deed;       ///< Between two names.
    std::string_view fate;       ///< After one name.
    std::string_view by_another; ///< After the victor's name.
    std::string_view by_nobody;
};

const CauseWords& words_for(world::Cause cause) {
    static constexpr std::array<CauseWords, world::cause_count> words{{
        {"shelled", "was shelled", " shelled you", "A shell sank you"},
        {"torpedoed", "was torpedoed", " torpedoed you", "A torpedo sank you"},
        {"rammed", "sank in a collision", " rammed you", "A collision sank you"},
        {"mined", "struck a mine", " laid the mine you struck", "You struck a mine"},
        {"burned out", "burned out", " set the fire that sank you", "Fire burned through your hull"},
        {"blew up", "blew up", " set your magazine alight", "Your magazine blew up"},
        {"left the storm to sink", "was lost in the storm", " left you to the storm", "The storm sank you"},
        {"outlasted", "was scuttled", " outlasted you", "Your ship was scuttled"},
    }};
    return words[static_cast<std::size_t>(cause)];
}

std::string whole_seconds(wire::Tick ticks) {
    return std::to_string(std::max(1, (ticks + wire::ticks_per_second - 1) / wire::ticks_per_second));
}

std::string objective_of(const world::Setup& setup, const world::World& world) {
    switch (setup.mode) {
    case world::Mode::last_afloat:
        return "Round " + std::to_string(world.round) + " · be the last " + (setup.teams ? "team " : "") + "afloat";
    case world::Mode::deathmatch: return "Sink the most ships before time is up";
    default: return "Hold the ring round the lighthouse";
    }
}

Notice result_of(const world::Setup& setup, const world::World& world) {
    const ShipId winner = world.decided ? world.winner : world.round_winner;
    const std::string prize = world.decided ? "the match" : "round " + std::to_string(world.round);
    if (!setup.has(winner)) {
        return {"A draw", "Nobody wins " + prize};
    }
    const std::string name =
        setup.teams ? "Team " + std::string(team_letter(setup.seat(winner).team)) : short_name(setup, winner);
    return {name, "wins " + prize, tones_of(winner).mid};
}

std::optional<Notice> storm_warning(const world::Setup& setup, const world::World& world) {
    const wire::Tick until = setup.rules.storm_start - world.clock;
    if (setup.mode != world::Mode::last_afloat || world.storm.active || until > storm_notice) {
        return std::nullopt;
    }
    return Notice{"", "Storm in " + whole_seconds(until) + " · make for the middle", Colour::flame};
}

} // namespace

std::string_view deed_of(const world::Sinking& sinking) {
    return sinking.by == ShipId::none ? words_for(sinking.cause).fate : words_for(sinking.cause).deed;
}

Notice why_sunk(const world::Setup& setup, const world::World& world, ShipId ship) {
    const world::Ship& wreck = world.ship(ship);
    const CauseWords& words = words_for(wreck.sinking.cause);
    const ShipId by = wreck.sinking.by;
    const std::string reason =
        setup.has(by) ? short_name(setup, by).append(words.by_another) : std::string(words.by_nobody);
    if (world.phase != world::Phase::battle) {
        return {reason, "", Colour::red_light};
    }
    if (setup.mode == world::Mode::last_afloat) {
        return {reason, "You are out until the round ends", Colour::red_light};
    }
    const bool counting = wreck.state == world::ShipState::gone;
    return {reason, "New ship in " + whole_seconds(counting ? wreck.respawn_in : setup.rules.respawn_delay),
            Colour::red_light};
}

std::optional<Notice> announcement(const world::Setup& setup, const world::World& world) {
    switch (world.phase) {
    case world::Phase::countdown: return Notice{whole_seconds(world.phase_left), objective_of(setup, world)};
    case world::Phase::battle:
        return world.clock < opening_call ? Notice{"Open fire!", "", Colour::gold} : storm_warning(setup, world);
    default: return result_of(setup, world);
    }
}

std::optional<Notice> trouble_of(const world::World& world, ShipId ship, const world::Readout& readout) {
    const world::Ship& state = world.ship(ship);
    const auto crippled = [&](world::CompartmentKind kind) { return state.damage_to(kind) >= crippling_damage; };
    if (state.magazine_fuse > 0) {
        return Notice{"Magazine on fire", "Slow down", Colour::red_light, true};
    }
    if (world.storm.active && !world.storm.calm.contains(state.pose.position)) {
        return Notice{"In the storm", "Make for calm water", Colour::red_light, true};
    }
    if (readout.aground) {
        return Notice{"Aground", "Turn or go astern", Colour::gold, true};
    }
    if (std::any_of(state.compartments.begin(), state.compartments.end(), [](auto room) { return room.burning(); })) {
        return Notice{"On fire", "Slow down", Colour::flame};
    }
    if (crippled(world::CompartmentKind::steering)) {
        return Notice{"Steering damaged", "", Colour::gold};
    }
    if (crippled(world::CompartmentKind::engine_room)) {
        return Notice{"Engines damaged", "", Colour::gold};
    }
    return std::nullopt;
}

std::string_view why_no_shot(const world::Readout& readout) {
    switch (readout.aim) {
    case world::Aim::no_target: return "No target";
    case world::Aim::guns_wrecked: return "Guns out";
    case world::Aim::out_of_range: return "Too far";
    case world::Aim::blocked: return "Blocked";
    default: return readout.bearing == decltype(readout.bearing){} ? "No gun bears" : "";
    }
}

} // namespace broadside::view
