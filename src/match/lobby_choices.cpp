#include "match/lobby_choices.hpp"

#include <algorithm>

namespace broadside::match {
namespace {

struct Picks {
    world::ShipClass ship_class = world::ShipClass::destroyer;
    bool has_team = false;
    world::Team team{};

    static void layout(auto& io, auto& self) {
        io.field(self.ship_class, world::all_classes.front(), world::all_classes.back());
        io.field(self.has_team);
        io.field(self.team, world::Team::first, world::Team::second);
    }
};

struct Details : AnnouncedPlan {
    static void layout(auto& io, auto& self) {
        io.field(self.plan.sea.seed);
        io.field(self.plan.sea.size, sea::all_sizes.front(), sea::all_sizes.back());
        io.field(self.plan.sea.biome, sea::all_biomes.front(), sea::all_biomes.back());
        io.field(self.plan.mode, world::all_modes.front(), world::all_modes.back());
        io.field(self.plan.teams);
        io.field(self.plan.skill, world::all_skills.front(), world::all_skills.back());
        io.field(self.plan.time_limit, 0, world::max_time_limit);
        io.field(self.own_chart);
    }
};

template <class Blob>
Blob pack(const auto& value) {
    wire::Bytes bytes;
    wire::Writer(bytes).field(value);
    Blob blob{};
    std::copy_n(bytes.begin(), std::min(bytes.size(), blob.size()), blob.begin());
    return blob;
}

template <class Value>
Value unpack(wire::ByteView blob) {
    wire::Reader in(blob);
    const auto value = in.read<Value>();
    return in.ok() ? value : Value{};
}

} // namespace

session::Player to_player(const Entrant& entrant) {
    const Picks picks{entrant.ship_class, entrant.team.has_value(), entrant.team.value_or(world::Team::first)};
    return {entrant.name, pack<session::Choice>(picks)};
}

Entrant to_entrant(const session::Player& player) {
    const auto picks = unpack<Picks>(player.choice);
    return {player.name, picks.ship_class, picks.has_team ? std::optional(picks.team) : std::nullopt};
}

std::vector<Entrant> entrants_of(const session::Roster& roster) {
    std::vector<Entrant> entrants;
    entrants.reserve(roster.seats.size());
    for (const session::Seat& seat : roster.seats) {
        entrants.push_back(to_entrant(seat.player));
    }
    return entrants;
}

session::Plan to_lobby_plan(const Plan& plan) {
    const Details details{{plan, plan.chart != nullptr}};
    return {static_cast<std::uint8_t>(plan.bots), pack<decltype(session::Plan::details)>(details)};
}

AnnouncedPlan from_lobby_plan(const session::Plan& lobby_plan) {
    auto details = unpack<Details>(lobby_plan.details);
    details.plan.bots = lobby_plan.bots;
    return {details.plan, details.own_chart};
}

} // namespace broadside::match
