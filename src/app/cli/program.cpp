#include "app/cli/program.hpp"

#include "app/cli/arguments.hpp"
#include "app/cli/headless.hpp"
#include "app/cli/planning.hpp"
#include "app/cli/report.hpp"
#include "app/cli/shot.hpp"
#include "app/launch.hpp"
#include "app/settings/settings.hpp"
#include "app/storage/chart_files.hpp"
#include "app/storage/replay_files.hpp"
#include "sea/generate.hpp"
#include "view/gfx/png.hpp"

#include <fmt/format.h>

#include <ostream>

namespace broadside::app {
namespace {

constexpr int status_failed = 1;
constexpr int status_bad_options = 2;

std::optional<Path> record_path(const MatchOptions& options) {
    return options.record ? std::optional(path_from_utf8(*options.record)) : std::nullopt;
}

void check_record(const MatchOptions& options) {
    std::error_code either_is_missing;
    if (options.record && options.sea.chart &&
        std::filesystem::equivalent(*record_path(options), path_from_utf8(*options.sea.chart), either_is_missing)) {
        throw std::invalid_argument("--record would replace the file given to --chart");
    }
}

void check_seats(const MatchOptions& options) {
    const std::size_t ships = options.players + options.bots.value_or(wire::max_ships - options.players);
    if (ships == 0 || ships > wire::max_ships) {
        throw std::invalid_argument(
            fmt::format("--players and --bots make {} ships, and a match has 1 to {}", ships, wire::max_ships));
    }
}

/// Carries out each kind of command.
class Commands {
public:
    Commands(const Invocation& invocation, const Console& console) : invocation_(invocation), console_(console) {}

    void operator()(const TitleCommand& /*title*/) const { run_window(launch(TitleStart{}), load_settings()); }

    void operator()(const PlayCommand& play) const {
        const MatchOptions& options = play.match;
        check_seats(options);
        check_record(options);
        const match::Plan plan = plan_from(options);
        const SettingsFile settings = load_settings(options);
        const std::vector<match::Entrant> people = people_from(options, settings.values().name);
        if (!options.headless) {
            const LocalStart start{plan, people, autopilot_from(options)};
            report(run_window(launch(start, options.record), settings), options);
            return;
        }
        Recorder recorder(record_path(options));
        match::LocalMatch match(make_setup(plan, people), autopilot_from(options));
        report(play_headless(match, recorder, console_), options);
    }

    void operator()(const LanCommand& lan) const {
        check_record(lan.match);
        const SettingsFile settings = load_settings(lan.match);
        const match::LanOptions options = lan_options_from(lan, settings.values().name, invocation_.loopback);
        Launch windowed = launch(LanStart{options}, lan.match.record);
        windowed.socket.first_port = lan.port.value_or(wire::default_port);
        if (!lan.match.headless) {
            report(run_window(windowed, settings), lan.match);
            return;
        }
        Recorder recorder(record_path(lan.match));
        UdpLink link(windowed.socket);
        report(play_headless(options, link, recorder, console_), lan.match);
    }

    void operator()(const ReplayCommand& options) const {
        const Path path = path_from_utf8(options.file);
        const std::shared_ptr<const match::Timeline> timeline = load_replay(path);
        if (options.shot) {
            // A slip here must not put a picture over a log.
            if (!has_extension(path_from_utf8(*options.shot), ".png")) {
                throw std::invalid_argument(fmt::format("--shot: '{}' must end in .png", *options.shot));
            }
            const auto follow = static_cast<wire::ShipId>(options.follow.value_or(0));
            const view::Image shot = naming_file(path, [&] { return draw_shot(timeline, options.at, follow); });
            write_file(path_from_utf8(*options.shot), view::encode_png(shot));
        } else if (options.verify || options.dump || options.json) {
            if (options.dump) {
                print_messages(console_.out, timeline);
            }
            naming_file(path, [&] { require_sound(*timeline); });
            if (timeline->state() == match::LogState::unfinished) {
                console_.complain(fmt::format("{}: unfinished; it stops at tick {}", options.file, timeline->ticks()));
            }
        } else {
            run_window(launch(ReplayStart{timeline}), load_settings());
        }
        if (options.verify || options.json) {
            print_result(console_.out, *timeline, options.json);
        }
    }

    void operator()(const ChartCommand& options) const {
        const match::Plan plan = plan_from(options.sea, sea::Size::medium);
        save_chart(path_from_utf8(options.output), plan.chart ? *plan.chart : sea::generate(plan.sea));
    }

    void operator()(const TournamentCommand& options) const { run_tournament(options, console_); }

private:
    [[nodiscard]] Launch launch(decltype(Launch::start) start, std::optional<std::string> record = std::nullopt) const {
        return {std::move(start), std::move(record), {.loopback = invocation_.loopback}};
    }

    /// A window reports a broken settings file itself.
    [[nodiscard]] SettingsFile load_settings(const MatchOptions& options = {}) const {
        SettingsFile settings(settings_path(invocation_.config));
        if (options.headless) {
            console_.complain(settings.take_warning());
        }
        return settings;
    }

    void report(const std::shared_ptr<const match::Timeline>& timeline, const MatchOptions& options) const {
        if (timeline && (options.json || options.headless)) {
            print_result(console_.out, *timeline, options.json);
        }
    }

    const Invocation& invocation_;
    const Console& console_;
};

} // namespace

int run_program(std::span<const std::string> arguments, const Console& console) {
    try {
        const wire::Overloaded run{
            [&](const Printout& printout) { console.out << printout.text; },
            [&](const Invocation& invocation) { std::visit(Commands(invocation, console), invocation.command); },
        };
        std::visit(run, parse_arguments(arguments));
        if (!console.out.flush()) {
            throw std::runtime_error("the result could not be written to standard output");
        }
        return 0;
    } catch (const std::invalid_argument& error) {
        console.complain(error.what());
        return status_bad_options;
    } catch (const std::exception& error) {
        console.complain(error.what());
        return status_failed;
    }
}

} // namespace broadside::app
