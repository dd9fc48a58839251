#include "crew/handling.hpp"

namespace broadside::crew {

Percent Aboard::power(Telegraph telegraph) const {
    const auto ahead = [&](Percent setting) {
        const Percent lost = percent_of(rules.engine_penalty, ship.damage_to(world::CompartmentKind::engine_room));
        return percent_of(percent_of(setting, 100 - lost), ship.boost > 0 ? rules.boost_speed : 100);
    };
    switch (telegraph) {
    // Damage spares it, so that the most battered ship can still back off land or out of a current.
    case Telegraph::astern: return -rules.astern_speed;
    case Telegraph::slow: return ahead(rules.slow_speed);
    case Telegraph::half: return ahead(rules.half_speed);
    case Telegraph::full: return ahead(100);
    default: return 0;
    }
}

Turn Aboard::best_turn() const {
    const Percent lost = percent_of(rules.steering_penalty, ship.damage_to(world::CompartmentKind::steering));
    return percent_of(full_turn / class_rules.circle, 100 - lost);
}

} // namespace broadside::crew
