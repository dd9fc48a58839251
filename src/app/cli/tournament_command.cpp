#include "app/cli/tournament_command.hpp"

#include "match/tournament.hpp"

#include <fmt/format.h>

#include <ostream>

namespace broadside::app {
namespace {

/// Redraws the bar only when the percentage changes, so that a captured log stays short.
void show_progress(std::ostream& out, std::int32_t done, std::int32_t total) {
    constexpr std::int32_t bar_width = 40;
    const std::int32_t percent = done * 100 / total;
    if (done > 0 && percent == (done - 1) * 100 / total) {
        return;
    }
    const std::string bar(static_cast<std::size_t>(percent * bar_width / 100), '#');
    out << fmt::format("\r[{:.<{}}] {:3}% of {} matches{}", bar, bar_width, percent, total, done == total ? "\n" : "")
        << std::flush;
}

std::string table_row(std::string_view measure, std::string_view result, std::string_view target,
                      std::string_view met) {
    return fmt::format("| {:34} | {:26} | {:11} | {:3} |\n", measure, result, target, met);
}

} // namespace

void run_tournament(const TournamentCommand& options, const Console& console) {
    const std::int32_t total = options.matches * static_cast<std::int32_t>(match::all_series.size());
    match::Tournament tournament;
    std::int32_t done = 0;
    show_progress(console.err, done, total);
    for (std::int32_t number = 0; number < options.matches; ++number) {
        for (const match::Series series : match::all_series) {
            const world::Setup setup = match::draw_bout(series, number, options.seed);
            tournament.add(series, setup, match::play_bout(setup));
            show_progress(console.err, ++done, total);
        }
    }
    console.out << fmt::format("Seed {}, {} matches in each of {} series\n\n", options.seed, options.matches,
                               match::all_series.size())
                << table_row("Measure", "Result", "Target", "Met") << table_row("---", "---", "---", "---");
    for (const match::Finding& finding : tournament.findings()) {
        console.out << table_row(finding.measure, finding.result, finding.target, finding.met ? "yes" : "NO");
    }
}

} // namespace broadside::app
