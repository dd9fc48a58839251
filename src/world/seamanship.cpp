#include "world/seamanship.hpp"

namespace broadside::world {

Distance longest_move(const Rules& rules, ShipClass ship_class) {
    return percent_of(rules.of(ship_class).speed, rules.boost_speed) + rules.speed_allowance;
}

Vec lead(Vec from, Speed speed, Vec mark, Vec mark_velocity) {
    constexpr Tick longest_lead = wire::seconds(4);
    const auto ticks_to = [&](Vec point) { return std::min(rough_length(point - from) / speed, longest_lead); };
    return mark + mark_velocity * ticks_to(mark + mark_velocity * ticks_to(mark));
}

Turn bearing_to_lay(const Ship& ship, const Ship& target, Speed shell_speed) {
    const Vec from = ship.pose.position;
    return angle_of(lead(from, shell_speed, target.pose.position, target.velocity) - from) - ship.pose.heading;
}

wire::Update update_for(ShipId ship, Pose pose) {
    const auto on_wire = [](Distance value) { return static_cast<std::uint16_t>(std::clamp(value, 0, 0xffff)); };
    return {ship, on_wire(pose.position.x), on_wire(pose.position.y), pose.heading.heading()};
}

} // namespace broadside::world
