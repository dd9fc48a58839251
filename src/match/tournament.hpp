#pragma once

#include "match/tournament_bout.hpp"
#include "match/tournament_draw.hpp"

#include <string>

namespace broadside::match {

/// One line of the balance table.
struct Finding {
    std::string measure;
    std::string result;
    std::string target;
    bool met = false;
};

/// Adds up matches, and judges the game's balance by them.
class Tournament {
public:
    void add(Series series, const world::Setup& setup, const Bout& bout);

    [[nodiscard]] std::vector<Finding> findings() const;

private:
    using Counts = std::array<std::int64_t, wire::max_ships>;

    [[nodiscard]] std::int64_t played(Series series) const { return played_[static_cast<std::size_t>(series)]; }
    [[nodiscard]] Finding duel(Series series, std::string measure, std::int32_t least) const;
    [[nodiscard]] Finding damage(world::Cause cause, std::string measure) const;

    std::array<std::int64_t, all_series.size()> played_{};
    std::array<std::int64_t, all_series.size()> favourite_wins_{};
    std::int64_t ended_ = 0;
    Counts seat_wins_{};
    Counts class_wins_{};
    std::vector<wire::Tick> first_shots_;
    std::vector<wire::Tick> rounds_;
    std::array<std::int64_t, world::cause_count> damage_{};
    std::int64_t stalls_ = 0;
    wire::Tick longest_linger_ = 0;
    std::int64_t doubts_ = 0;
};

} // namespace broadside::match
