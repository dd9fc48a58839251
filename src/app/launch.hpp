#pragma once

#include "match/lan_game.hpp"
#include "udp/socket.hpp"

#include <variant>

namespace broadside::app {

class SettingsFile;

struct TitleStart {};

struct LocalStart {
    match::Plan plan;
    std::vector<match::Entrant> people;
    /// Bots of this skill steer the people's ships.
    std::optional<world::Skill> autopilot;
};

struct LanStart {
    /// The node's seed and network are filled in once the socket is open.
    match::LanOptions options;
};

struct ReplayStart {
    std::shared_ptr<const match::Timeline> timeline;
};

/// What the command line asks of the window.
struct Launch {
    std::variant<TitleStart, LocalStart, LanStart, ReplayStart> start;
    /// Where the first match is recorded, as well as in the user's folder. The path is UTF-8.
    std::optional<std::string> record;
    /// For any LAN game, even one chosen from the title.
    udp::SocketOptions socket;
};

/// Runs the game in a window until the player quits. Returns the last match played or watched, or null.
/// Throws if there is no display.
std::shared_ptr<const match::Timeline> run_window(const Launch& launch, SettingsFile settings);

} // namespace broadside::app
