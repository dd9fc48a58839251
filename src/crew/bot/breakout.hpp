#pragma once

#include "crew/bot/helm_order.hpp"
#include "crew/bot/wake.hpp"

#include <limits>

namespace broadside::crew {

/// Gets a ship out of a tight corner. It rehearses manoeuvres on a copy of the real helm, a few each tick so that
/// no tick is slow, and carries out the one that lingers least.
class Breakout {
public:
    /// Starts a round of rehearsals. Any manoeuvre in hand goes on meanwhile.
    void reconsider(Vec position);

    /// Empty unless a manoeuvre is in hand.
    std::optional<HelmOrder> advance(const Aboard& aboard, const world::Readout& readout, const Wake& wake);

    /// A first order, for a time, and then a second.
    struct Manoeuvre {
        HelmOrder first;
        Tick lasting = 0;
        HelmOrder then;

        HelmOrder next() { return lasting-- > 0 ? first : then; }
    };

private:
    /// Whose rehearsal is next: 0 is the manoeuvre in hand, and then come the others.
    std::size_t turn_ = std::numeric_limits<std::size_t>::max();
    std::optional<Manoeuvre> in_hand_;
    std::optional<Manoeuvre> best_; ///< Of this round so far, if any beats the one in hand.
    Vec last_position_;
    std::optional<bool> failed_astern_;
    Tick least_lingering_ = 0;
};

} // namespace broadside::crew
