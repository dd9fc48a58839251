#include "match/tournament.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

namespace broadside::match {
namespace {

using wire::seconds;
using wire::Tick;

/// `count` out of `total`, kept whole so that a target is judged before any rounding.
struct Share {
    std::int64_t count = 0;
    std::int64_t total = 0;

    [[nodiscard]] bool lies_in(std::int32_t least, std::int32_t most = 100) const {
        return total > 0 && count * 100 >= total * least && count * 100 <= total * most;
    }

    [[nodiscard]] std::string text() const {
        const std::int64_t tenths = total == 0 ? 0 : (count * 1000 + total / 2) / total;
        return fmt::format("{}.{}%", tenths / 10, tenths % 10);
    }
};

std::int64_t sum_of(const auto& counts) {
    return std::accumulate(counts.begin(), counts.end(), std::int64_t{0});
}

Finding spread(std::string measure, std::span<const std::int64_t> wins, std::int32_t least, std::int32_t most) {
    Finding finding{.measure = std::move(measure), .target = fmt::format("{} to {}%", least, most), .met = true};
    for (const std::int64_t count : wins) {
        const Share share{count, sum_of(wins)};
        finding.result += (finding.result.empty() ? "" : ", ") + share.text();
        finding.met = finding.met && share.lies_in(least, most);
    }
    return finding;
}

std::string time_text(Tick time) {
    const Tick tenths = time * 10 / wire::ticks_per_second;
    return fmt::format("{}.{} s", tenths / 10, tenths % 10);
}

Finding median(std::string measure, std::vector<Tick> times, std::string target, Tick least, Tick most) {
    std::sort(times.begin(), times.end());
    const Tick middle = times.empty() ? 0 : times[times.size() / 2];
    return {std::move(measure), time_text(middle), std::move(target),
            !times.empty() && middle >= least && middle <= most};
}

bool favourite_won(const world::Setup& setup, wire::ShipId winner) {
    return std::all_of(setup.seats.begin(), setup.seats.end(),
                       [&](const world::Seat& seat) { return seat.bot <= setup.seat(winner).bot; });
}

} // namespace

void Tournament::add(Series series, const world::Setup& setup, const Bout& bout) {
    const world::World& last = bout.last;
    ++played_[static_cast<std::size_t>(series)];
    ended_ += last.finished() ? 1 : 0;
    stalls_ += bout.stalls;
    longest_linger_ = std::max(longest_linger_, bout.longest_linger);
    doubts_ += last.doubts.refused + last.doubts.clamped;
    // Pace and damage are judged on the game as it is first met: four ships, and the last afloat.
    if (series == Series::seats || series == Series::classes) {
        first_shots_.insert(first_shots_.end(), bout.first_shots.begin(), bout.first_shots.end());
        rounds_.insert(rounds_.end(), bout.rounds.begin(), bout.rounds.end());
        for (std::size_t cause = 0; cause < damage_.size(); ++cause) {
            damage_[cause] += last.damage_by_cause[cause];
        }
    }
    if (last.winner == wire::ShipId::none) {
        return;
    }
    if (series == Series::seats) {
        ++seat_wins_[wire::index_of(last.winner)];
    } else if (series == Series::classes) {
        ++class_wins_[static_cast<std::size_t>(setup.seat(last.winner).ship_class)];
    } else if (favourite_won(setup, last.winner)) {
        ++favourite_wins_[static_cast<std::size_t>(series)];
    }
}

Finding Tournament::duel(Series series, std::string measure, std::int32_t least) const {
    const Share share{favourite_wins_[static_cast<std::size_t>(series)], played(series)};
    return {std::move(measure), share.text(), fmt::format("{}% or more", least), share.lies_in(least)};
}

Finding Tournament::damage(world::Cause cause, std::string measure) const {
    constexpr std::int32_t least = 25;
    const Share share{damage_[static_cast<std::size_t>(cause)], sum_of(damage_)};
    return {std::move(measure), share.text(), fmt::format("{}% or more", least), share.lies_in(least)};
}

std::vector<Finding> Tournament::findings() const {
    const std::int64_t all = sum_of(played_);
    return {
        {"Matches that end", fmt::format("{} of {}", ended_, all), "all", ended_ == all},
        spread("Wins by seat, same class and skill", seat_wins_, 20, 30),
        spread("Wins by class, lightest first", class_wins_, 18, 32),
        duel(Series::hard_against_normal, "Hard against normal", 75),
        duel(Series::normal_against_easy, "Normal against easy", 75),
        duel(Series::hard_against_circler, "Hard against a circling captain", 90),
        median("Median time to the first shot", first_shots_, "under 10 s", 0, seconds(10) - 1),
        median("Median round", rounds_, "40 to 90 s", seconds(40), seconds(90)),
        damage(world::Cause::shell, "Damage done by guns"),
        damage(world::Cause::torpedo, "Damage done by torpedoes"),
        {"Bots stalled under power for 5 s", fmt::format("{} (longest {})", stalls_, time_text(longest_linger_)),
         "never", stalls_ == 0},
        {"Honest messages refused or clamped", fmt::format("{}", doubts_), "none", doubts_ == 0},
    };
}

} // namespace broadside::match
