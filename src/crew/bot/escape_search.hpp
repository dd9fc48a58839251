#pragma once

#include "crew/bot/rehearsal.hpp"

#include <vector>

namespace broadside::crew {

/// One order, held for a short time.
struct Leg {
    static constexpr Tick time = 2 * Wake::fix_period;

    HelmOrder order;
    Tick until = 0;
    Vec end; ///< Where the rehearsal had the ship by then.
};

inline Leg last_leg_of(const Rehearsal& ship) {
    return {ship.order, ship.tick, ship.pose.position};
}

/// Looks for a way into open water by rehearsing one leg after another, the most promising first. Its first care is
/// not to linger, and its second to end going ahead.
class EscapeSearch {
public:
    /// Lingering up to `harmless` is as good as none.
    EscapeSearch(const Aboard& aboard, const Rehearsal& start, Tick harmless) : harmless_(harmless) {
        add(aboard, {start});
    }

    /// Does one tick's share of the work.
    void advance(const Aboard& aboard);

    /// The best escape so far, with its first leg at the back. Empty if none has been found.
    [[nodiscard]] std::vector<Leg> escape() const;

    /// How the most promising escape would begin.
    [[nodiscard]] HelmOrder best_guess() const;

private:
    struct Stage {
        Rehearsal ship;
        std::size_t previous = 0;
    };

    /// A leg that is yet to be rehearsed.
    struct Option {
        std::size_t stage = 0;
        HelmOrder order;
        Tick guess = 0; ///< At the lingering that it leads to.
        Tick drawback = 0;
    };

    struct Found {
        std::size_t stage = 0;
        Tick linger = 0;
        bool astern = false;
    };

    void add(const Aboard& aboard, const Stage& stage);
    void consider_last_stage(const Aboard& aboard);
    [[nodiscard]] bool is_hopeless(const Option& option) const;
    [[nodiscard]] Tick drawback_of(const Option& option) const;
    [[nodiscard]] std::vector<Option>::const_iterator most_promising() const;
    [[nodiscard]] bool already_reached(const Rehearsal& ship) const;
    [[nodiscard]] std::vector<Leg> legs_to(std::size_t stage) const;

    Tick harmless_;
    std::vector<Stage> stages_; ///< The first is the start.
    std::vector<Option> options_;
    std::optional<Found> found_;
};

} // namespace broadside::crew
