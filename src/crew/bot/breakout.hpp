#pragma once

#include "crew/bot/escape_search.hpp"

namespace broadside::crew {

/// Takes the helm from a bot's tactics to get it out of a tight corner, and keeps it until the ship is going ahead in
/// open water. It holds to one escape for as long as the ship is where the rehearsal had it.
class Breakout {
public:
    [[nodiscard]] bool under_way() const { return !legs_.empty(); }

    /// The ship holds the `present` order for the few ticks that the search takes.
    void begin(const Aboard& aboard, const Helm& helm, const Wake& wake, HelmOrder present);

    /// Call once a tick. Empty unless a breakout is under way.
    std::optional<HelmOrder> order(const Aboard& aboard, const Helm& helm, const Wake& wake);

private:
    void search_during(const Aboard& aboard, const Helm& helm, const Wake& wake, HelmOrder order, Tick time);
    void end_leg(const Aboard& aboard, const Helm& helm, const Wake& wake);

    std::vector<Leg> legs_; ///< The one in hand is at the back.
    std::optional<EscapeSearch> search_;
    Tick lasted_ = 0;
};

} // namespace broadside::crew
