#pragma once

#include "sea/spec.hpp"
#include "world/setup.hpp"

namespace broadside::match {

/// What is chosen for a match, on the muster screen or the command line.
struct Plan {
    /// Its seed is the match's too, so one seed gives one bot match.
    sea::SeaSpec sea;
    /// Played in place of a generated sea.
    std::shared_ptr<const sea::Chart> chart;
    world::Mode mode = world::Mode::last_afloat;
    bool teams = false;
    /// As many as are wanted; they get the seats that people leave free.
    std::size_t bots = wire::max_ships;
    world::Skill skill = world::Skill::normal;
    wire::Tick time_limit = 0;
};

/// A person who wants a seat.
struct Entrant {
    std::string name;
    world::ShipClass ship_class = world::ShipClass::destroyer;
    /// Empty for whichever has room.
    std::optional<world::Team> team;
};

/// People first, in their order, and then bots. No two have one name, and teams are as even as choices allow.
std::vector<world::Seat> seats_for(const Plan& plan, std::span<const Entrant> people);

/// Generates the sea, unless the plan has a chart.
world::Setup make_setup(const Plan& plan, std::span<const Entrant> people);

} // namespace broadside::match
