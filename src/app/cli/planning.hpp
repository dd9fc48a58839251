#pragma once

#include "app/cli/options.hpp"
#include "match/lan_game.hpp"
#include "udp/socket.hpp"

// Turns options into plans, filling in what was left unsaid. Options that contradict each other throw.

namespace broadside::app {

/// Reads the chart file, if there is one.
match::Plan plan_from(const SeaOptions& sea, sea::Size default_size);
match::Plan plan_from(const MatchOptions& options);

/// All have `name`, which seating them will number.
std::vector<match::Entrant> people_from(const MatchOptions& options, const std::string& name);

std::optional<world::Skill> autopilot_from(const MatchOptions& options);

/// Leaves the node's seed and network to whoever opens the socket.
match::LanOptions lan_options_from(const LanCommand& options, const std::string& name, bool loopback);

} // namespace broadside::app
