#pragma once

#include "app/cli/console.hpp"

#include <cstdint>

namespace broadside::app {

struct TournamentCommand {
    std::int32_t matches = 1000; ///< In each series.
    std::uint64_t seed = 0;
};

inline constexpr std::int32_t most_tournament_matches = 1'000'000;

/// Plays every series, with a progress bar on standard error, and prints the balance table as Markdown.
void run_tournament(const TournamentCommand& options, const Console& console);

} // namespace broadside::app
