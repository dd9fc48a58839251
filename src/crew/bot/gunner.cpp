#include "crew/bot/gunner.hpp"

#include <cstdlib>

namespace broadside::crew {
namespace {

constexpr Tick glance_period = 3;
constexpr Distance torpedo_error = pixels(7); ///< How far off its mark a torpedo may be aimed.
/// A round opens with guns, so that nobody is torpedoed before they have found their ship.
constexpr Tick opening = wire::seconds(10);
/// Mines are worth laying for a foe this near astern.
constexpr Distance chased_from = pixels(110);
/// The most of a target's turn that a torpedo's aim allows for.
constexpr Turn widest_curve = degrees(45);

bool is_clear_run(const Aboard& aboard, Vec to) {
    return !sea::sweep(aboard.chart, aboard.world.breaches, aboard.position(), to, sea::torpedo_profile);
}

bool torpedo_would_hit(const Aboard& aboard, const Temper& temper, ShipId target) {
    const std::optional<Angle> solution = torpedo_solution(aboard, temper, target);
    if (!solution) {
        return false;
    }
    const Distance range = aboard.distance_to(target);
    const Turn tolerance = angle_of({torpedo_error, -range}) - Angle{};
    return std::abs(*solution - aboard.ship.pose.heading) <= tolerance &&
           is_clear_run(aboard, point_on(aboard.ship.pose, range));
}

bool pickup_would_help(const Aboard& aboard, ShipId target) {
    const Vec to_target = aboard.world.ship(target).pose.position - aboard.position();
    const Distance range = world::rough_length(to_target);
    switch (aboard.ship.held) {
    case world::Pickup::boost: return range > aboard.class_rules.gun_range * 3 / 2;
    case world::Pickup::smoke:
        return range < aboard.setup.class_rules(target).gun_range && aboard.ship.hull < aboard.class_rules.hull * 2 / 3;
    case world::Pickup::mines: return range < chased_from && dot(to_target, aboard.ship.velocity) < 0;
    default: return false;
    }
}

/// Whether what hides the target is a wall that shells would break.
bool wall_in_the_way(const Aboard& aboard, ShipId target) {
    const auto hit = sea::sweep(aboard.chart, aboard.world.breaches, aboard.position(),
                                aboard.world.ship(target).pose.position, sea::shell_profile);
    return hit && aboard.chart.breakable_index(hit->cell);
}

} // namespace

std::optional<Angle> torpedo_solution(const Aboard& aboard, const Temper& temper, ShipId target) {
    const world::Ship& mark = aboard.world.ship(target);
    const Distance reach = percent_of(aboard.class_rules.gun_range, temper.torpedo_reach);
    if (aboard.ship.torpedoes == 0 || mark.shield > 0 || aboard.world.clock < opening ||
        !within(mark.pose.position, aboard.position(), 2 * reach)) {
        return std::nullopt;
    }
    const Speed speed = aboard.rules.torpedo_speed;
    const Vec tube = point_on(aboard.ship.pose, aboard.hull.tube);
    // A turning ship seldom holds its turn, so it is taken to make good its heading of a third of the way through.
    const Tick run = aboard.distance_to(target) / speed;
    const Turn curve = temper.tactician ? std::clamp(mark.turn_rate * run / 3, -widest_curve, widest_curve) : 0;
    const Vec motion =
        towards(angle_of(mark.velocity) + curve, percent_of(world::rough_length(mark.velocity), temper.torpedo_lead));
    const Vec meeting = world::lead(tube, speed, mark.pose.position, motion);
    if (!within(meeting, tube, reach)) {
        return std::nullopt;
    }
    return angle_of(meeting - aboard.position());
}

void Gunner::work(const Aboard& aboard, const Temper& temper, const world::Readout& readout, Random& luck,
                  Controls& controls) {
    const ShipId target = readout.lock;
    if (aboard.world.tick % glance_period != 0 || !aboard.is_foe(target)) {
        return;
    }
    bool loaded = false;
    for (std::size_t i = 0; i < aboard.hull.turrets.size(); ++i) {
        loaded = loaded || (readout.bearing[i] && aboard.ship.turrets[i].ready());
    }
    const bool worth_it = loaded && aboard.world.ship(target).shield == 0 &&
                          ((readout.aim == world::Aim::clear && readout.hit_chance >= temper.least_chance) ||
                           (readout.aim == world::Aim::blocked && wall_in_the_way(aboard, target)));
    hesitating_ -= worth_it ? glance_period : 0;
    if (worth_it && hesitating_ <= 0) {
        controls.guns = true;
        hesitating_ = luck.between(0, temper.hesitation);
    }
    if (wants_torpedo_run(aboard) && torpedo_would_hit(aboard, temper, target)) {
        controls.torpedoes = true;
        next_torpedo_ = aboard.world.tick + temper.torpedo_patience;
    }
    controls.use_pickup = pickup_would_help(aboard, target);
}

} // namespace broadside::crew
