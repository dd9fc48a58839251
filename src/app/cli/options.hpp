#pragma once

#include "app/cli/tournament_command.hpp"
#include "match/plan.hpp"

#include <optional>
#include <string>
#include <variant>

// What the command line can ask for. Paths are UTF-8.

namespace broadside::app {

struct SeaOptions {
    std::uint64_t seed = 0;
    std::optional<sea::Size> size;
    sea::Biome biome = sea::Biome::tropic;
    std::optional<std::string> chart;
};

struct MatchOptions {
    SeaOptions sea;
    world::Mode mode = world::Mode::last_afloat;
    bool teams = false;
    std::size_t players = 1;
    world::ShipClass ship_class = world::ShipClass::destroyer;
    std::optional<std::size_t> bots;
    world::Skill skill = world::Skill::normal;
    std::int32_t seconds = 0;
    std::optional<std::string> record;
    bool autopilot = false;
    bool headless = false;
    bool json = false;
};

struct TitleCommand {};

struct PlayCommand {
    MatchOptions match;
};

struct LanCommand {
    MatchOptions match;
    bool host = false;
    std::optional<std::string> join;
    bool watch = false;
    std::optional<std::string> name;
    std::optional<std::uint16_t> port;
    bool allow_remote = false;
    std::size_t start_at = 0;
};

struct ReplayCommand {
    std::string file;
    bool verify = false;
    bool dump = false;
    std::optional<std::string> shot;
    wire::Tick at = 0;
    std::optional<std::size_t> follow;
    bool json = false;
};

struct ChartCommand {
    SeaOptions sea;
    std::string output;
};

using Command = std::variant<TitleCommand, PlayCommand, LanCommand, ReplayCommand, ChartCommand, TournamentCommand>;

struct Invocation {
    Command command;
    std::optional<std::string> config;
    bool loopback = false;
};

} // namespace broadside::app
