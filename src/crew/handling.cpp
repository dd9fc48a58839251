#include "crew/handling.hpp"

namespace broadside::crew {

Percent Aboard::power(Telegraph telegraph) const {
    const std::array settings{-rules.astern_speed, 0, rules.slow_speed, rules.half_speed, 100};
    const Percent engines = 100 - percent_of(rules.engine_penalty, ship.damage_to(world::CompartmentKind::engine_room));
    const Percent boost = ship.boost > 0 ? rules.boost_speed : 100;
    return percent_of(percent_of(settings[static_cast<std::size_t>(telegraph)], engines), boost);
}

Turn Aboard::best_turn() const {
    const Percent lost = percent_of(rules.steering_penalty, ship.damage_to(world::CompartmentKind::steering));
    return percent_of(full_turn / class_rules.circle, 100 - lost);
}

} // namespace broadside::crew
