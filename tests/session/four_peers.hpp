#pragma once

#include "support/simulated_lan.hpp"

#include <utility>

namespace broadside::testing {

using session::Notice;
using session::Restart;
using wire::Tick;

inline constexpr Microseconds second = session::one_second;

/// Whether the last UPDATE of that ship in the witness's log is `captain`'s, and later than `tick`.
inline bool steers(const Program& captain, std::size_t ship, const Program& witness, Tick tick) {
    const FakeGame::Ship& logged = witness.game.world().ships[ship];
    return logged.steered_by == captain.number && logged.steered_at > tick;
}

/// Four peers, ten seconds into a match on a clean link.
struct FourPeers {
    SimulatedLan lan;

    FourPeers() {
        lan.start_match(4);
        lan.run(10 * second);
    }

    /// Runs on, and gives the longest run of frames for which any of those programs had no tick to play.
    std::int64_t frames_frozen(Microseconds span, std::initializer_list<std::size_t> numbers) {
        const Microseconds began = lan.now();
        std::vector<std::int64_t> before;
        before.reserve(lan.programs.size());
        for (const Program& program : lan.programs) {
            before.push_back(program.ticks_played);
        }
        std::vector<Microseconds> played_at(before.size(), began);
        std::int64_t longest_wait = 0;
        lan.run_until(span, [&] {
            for (const std::size_t n : numbers) {
                if (std::exchange(before[n], lan[n].ticks_played) != lan[n].ticks_played) {
                    played_at[n] = lan.now();
                }
                longest_wait = std::max(longest_wait, lan.now() - played_at[n]);
            }
            return false;
        });
        // A frame that falls just before its tick plays none, and the next plays two.
        return std::max<std::int64_t>(longest_wait / lan[0].frame - 2, 0);
    }

    [[nodiscard]] bool logs_all_agree() const {
        return lan.all_running(
            [&](const Program& a) { return lan.all_running([&](const Program& b) { return logs_agree(a, b); }); });
    }

    /// How long until every running program has its own ship in every log.
    Microseconds time_to_one_game() {
        const Tick from = std::max({lan[0].last_tick, lan[1].last_tick, lan[2].last_tick, lan[3].last_tick});
        return lan.run_until(10 * second, [&] {
            return lan.all_running([&](const Program& witness) {
                return lan.all_running(
                    [&](const Program& captain) { return steers(captain, captain.number, witness, from); });
            });
        });
    }

    [[nodiscard]] int cuts() const {
        const auto& counts = lan.programs[0].game.world().cuts;
        return counts[0] + counts[1] + counts[2] + counts[3];
    }
};

} // namespace broadside::testing
