#pragma once

#include "world/events.hpp"
#include "world/setup.hpp"

// The game's choices and happenings, in the words that the screens use.

namespace broadside::app {

/// "last-afloat" becomes "last afloat".
std::string spoken(std::string_view name);

std::string_view description_of(world::Mode mode);
std::string_view description_of(world::ShipClass ship_class);
std::string_view description_of(world::Skill skill);
/// What a score counts in that mode.
std::string_view score_name(world::Mode mode);
std::string team_name(world::Team team);

/// Fit to show, whatever file or computer it came from.
std::string captain_name(const world::Seat& seat);

/// The captain whom a camera follows, or "The action" for none.
std::string camera_subject(const world::Setup& setup, wire::ShipId followed);

/// "Tern wins", "Team A wins" or "A draw".
std::string verdict(std::span<const world::Seat> seats, bool teams, wire::ShipId winner);

/// "Tern sank Skua · torpedo".
std::string sinking_text(const world::Setup& setup, const world::Event& sinking);

} // namespace broadside::app
