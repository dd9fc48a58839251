#include "app/cli/arguments.hpp"

#include "wire/address.hpp"
#include "wire/log_format.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <charconv>
#include <limits>
#include <random>

namespace broadside::app {
namespace {

constexpr std::int32_t max_match_seconds = 12 * 60 * 60;

/// An option whose value is the name of one of `values`.
template <class Target, class Enum, std::size_t Count>
CLI::Option* add_choice(CLI::App& command, const std::string& option, Target& target,
                        const std::array<Enum, Count>& values, const std::string& help) {
    std::string names;
    for (const Enum value : values) {
        names += fmt::format("{}{}", names.empty() ? "" : "|", name_of(value));
    }
    const auto choose = [option, names, values, &target](const std::string& text) {
        const auto found = std::find_if(values.begin(), values.end(), [&](Enum v) { return name_of(v) == text; });
        if (found == values.end()) {
            throw std::invalid_argument(fmt::format("{}: '{}' is not one of {}", option, text, names));
        }
        target = *found;
    };
    return command.add_option_function<std::string>(option, choose, help)->type_name(names);
}

/// An option whose value is a decimal number. CLI11's own reading takes "010" for 8 and "-1" for a huge seed.
template <class Number, class Target>
CLI::Option* add_number(CLI::App& command, const std::string& option, Target& target, Number lowest, Number highest,
                        const std::string& help) {
    const auto read = [option, lowest, highest, &target](const std::string& text) {
        Number value{};
        const char* const end = text.data() + text.size();
        const auto [stop, error] = std::from_chars(text.data(), end, value);
        if (error != std::errc{} || stop != end || value < lowest || value > highest) {
            throw std::invalid_argument(
                fmt::format("{}: '{}' is not a whole number from {} to {}", option, text, lowest, highest));
        }
        target = value;
    };
    return command.add_option_function<std::string>(option, read, help)->type_name("N");
}

CLI::Option* add_text(CLI::App& command, const std::string& option, std::optional<std::string>& target,
                      const std::string& kind, const std::string& help) {
    const auto keep = [&target](const std::string& text) { target = text; };
    return command.add_option_function<std::string>(option, keep, help)->type_name(kind);
}

CLI::Option* add_seed(CLI::App& command, std::uint64_t& seed, const std::string& help) {
    // Short enough to read out to a friend.
    constexpr std::uint64_t fresh_seeds = 1'000'000;
    seed = std::random_device{}() % fresh_seeds;
    return add_number<std::uint64_t>(command, "--seed", seed, 0, std::numeric_limits<std::uint64_t>::max(),
                                     help + " (default: a new one each time)");
}

struct SeaShape {
    CLI::Option* seed;
    CLI::Option* size;
    CLI::Option* biome;
};

SeaShape add_sea(CLI::App& command, SeaOptions& sea) {
    return {
        add_seed(command, sea.seed, "Decides the sea and every roll"),
        add_choice(command, "--size", sea.size, sea::all_sizes, "Default: small for couch players, otherwise medium"),
        add_choice(command, "--biome", sea.biome, sea::all_biomes, "Default: tropic"),
    };
}

void add_match(CLI::App& command, MatchOptions& match) {
    const SeaShape shape = add_sea(command, match.sea);
    add_text(command, "--chart", match.sea.chart, "FILE", "Play this .chart or text chart")
        ->excludes(shape.size, shape.biome);
    add_choice(command, "--mode", match.mode, world::all_modes, "Default: last-afloat");
    command.add_flag("--teams", match.teams, "Two against two");
    add_choice(command, "--class", match.ship_class, world::all_classes, "Your ship (default: destroyer)");
    add_number<std::size_t>(command, "--bots", match.bots, 0, wire::max_ships, "Default: one in every free seat");
    add_choice(command, "--skill", match.skill, world::all_skills, "Of the bots (default: normal)");
    add_number<std::int32_t>(command, "--seconds", match.seconds, 1, max_match_seconds, "End the match by then");
    add_text(command, "--record", match.record, "FILE", "Write the log here too, replacing the file");
    command.add_flag("--autopilot", match.autopilot, "A bot steers for you");
    command.add_flag("--headless", match.headless, "Play one match with no window or sound, and exit");
    command.add_flag("--json", match.json, "Print the result as one JSON object");
}

void add_play(CLI::App& command, PlayCommand& play) {
    add_number<std::size_t>(command, "--players", play.match.players, 0, wire::max_ships,
                            "People at this computer (default: 1); 0 is bots alone");
    add_match(command, play.match);
}

void add_lan(CLI::App& command, LanCommand& lan) {
    CLI::Option* host = command.add_flag("--host", lan.host, "Open a game without looking for one");
    add_text(command, "--join", lan.join, "HOST[:PORT]", "Ask there, where broadcast is blocked")->excludes(host);
    command.add_flag("--watch", lan.watch, "Take no seat")->excludes(host);
    add_text(command, "--name", lan.name, "NAME", "Default: the name in your settings");
    add_number<std::uint16_t>(
        command, "--port", lan.port, 1, std::numeric_limits<std::uint16_t>::max() - wire::port_count + 1,
        fmt::format("The first of the {} ports to use (default: {})", wire::port_count, wire::default_port));
    command.add_flag("--allow-remote", lan.allow_remote, "Answer hosts outside the local networks");
    add_number<std::size_t>(command, "--start-at", lan.start_at, 1, wire::max_ships,
                            "Press GO when this many people have joined (headless default: 2)");
    add_number<std::size_t>(command, "--players", lan.match.players, 1, wire::max_ships,
                            "People at this computer (default: 1)");
    add_match(command, lan.match);
}

void add_replay(CLI::App& command, ReplayCommand& replay) {
    command.add_option("file", replay.file, "A match's log")->type_name("FILE")->required();
    CLI::Option* verify = command.add_flag("--verify", replay.verify, "Check it, and print what happened");
    CLI::Option* dump = command.add_flag("--dump", replay.dump, "Print a JSON line for each message")->excludes(verify);
    CLI::Option* shot =
        add_text(command, "--shot", replay.shot, "OUT.png", "Draw one tick, with no display")->excludes(verify, dump);
    add_number<wire::Tick>(command, "--at", replay.at, 0, wire::max_log_ticks, "The tick to draw")
        ->type_name("TICK")
        ->needs(shot);
    add_number<std::size_t>(command, "--follow", replay.follow, 1, wire::max_ships,
                            "The ship to draw (default: the action)")
        ->type_name("SHIP")
        ->needs(shot);
    command.add_flag("--json", replay.json, "Print the result as one JSON object, with no window");
}

void add_chart(CLI::App& command, ChartCommand& chart) {
    const SeaShape shape = add_sea(command, chart.sea);
    add_text(command, "file", chart.sea.chart, "FILE", "A .chart or text chart to convert")
        ->excludes(shape.seed, shape.size, shape.biome);
    command.add_option("-o,--output", chart.output, "Ends in .png, .txt or .chart")->type_name("OUT")->required();
}

void add_tournament(CLI::App& command, TournamentCommand& tournament) {
    add_number<std::int32_t>(command, "--matches", tournament.matches, 1, most_tournament_matches,
                             fmt::format("For each line-up (default: {})", tournament.matches));
    add_seed(command, tournament.seed, "Of the first match");
}

/// Adds a subcommand whose options become the invocation's command if it is given.
template <class Options>
void add_command(CLI::App& program, const std::string& name, const std::string& help, Invocation& invocation,
                 void (*add_options)(CLI::App&, Options&)) {
    const auto options = std::make_shared<Options>();
    CLI::App& command = *program.add_subcommand(name, help);
    add_options(command, *options);
    command.footer("Every command also takes --config FILE, --loopback and --version.");
    command.callback([options, &invocation] { invocation.command = *options; });
}

} // namespace

std::variant<Invocation, Printout> parse_arguments(std::span<const std::string> arguments) {
    Invocation invocation;
    CLI::App program("Broadside: arcade naval combat for one couch or a LAN. With no command, the title screen.",
                     "broadside");
    program.fallthrough()->require_subcommand(0, 1);
    program.set_version_flag("--version", "broadside " BROADSIDE_VERSION);
    add_text(program, "--config", invocation.config, "FILE", "Use this settings file");
    program.add_flag("--loopback", invocation.loopback, "Keep every datagram on this computer");

    add_command(program, "play", "Go straight into a local match", invocation, add_play);
    add_command(program, "lan", "Find, join or open a game on the local network", invocation, add_lan);
    add_command(program, "replay", "Watch, check or take apart a recorded match", invocation, add_replay);
    add_command(program, "chart", "Write a sea as a picture, as text or as a .chart file", invocation, add_chart);
    add_command(program, "tournament", "Play many bot matches, and print the balance", invocation, add_tournament);

    try {
        program.parse(std::vector(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::CallForHelp&) {
        return Printout{program.help()};
    } catch (const CLI::CallForVersion&) {
        return Printout{program.version() + '\n'};
    } catch (const CLI::ParseError& error) {
        throw std::invalid_argument(error.what());
    }
    return invocation;
}

} // namespace broadside::app
