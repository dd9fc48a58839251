#pragma once

#include "match/plan.hpp"
#include "session/roster.hpp"

// The game's choices, in and out of the opaque bytes that a lobby carries.

namespace broadside::match {

session::Player to_player(const Entrant& entrant);

/// The name is as another computer sent it, and may be any bytes. A choice that makes no sense gives the default.
Entrant to_entrant(const session::Player& player);

/// The seated people, ship one first.
std::vector<Entrant> entrants_of(const session::Roster& roster);

/// The chart itself stays behind; it travels in the setup.
session::Plan to_lobby_plan(const Plan& plan);

struct AnnouncedPlan {
    Plan plan;
    /// Player one has a chart file, so the plan's sea is not the one that will be played.
    bool own_chart = false;
};

AnnouncedPlan from_lobby_plan(const session::Plan& lobby_plan);

} // namespace broadside::match
