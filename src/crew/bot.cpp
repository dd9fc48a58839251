#include "crew/bot.hpp"

namespace broadside::crew {
namespace {

constexpr std::uint64_t first_bot_stream = 0xb07;
/// The rudder eases off within this many ticks' turning of the course.
constexpr Tick easing = 12;
/// A ship that lingers stops turning and goes to full speed. If that has not helped in this long, it breaks out.
constexpr Tick patience = 20;

} // namespace

Bot::Bot(const world::Setup& setup, ShipId ship, world::Skill skill)
    : ship_(ship), temper_(temper_of(skill)), luck_(setup.seed, first_bot_stream + wire::index_of(ship)),
      tactics_(*setup.chart, temper_) {}

Controls Bot::think(const world::Setup& setup, const world::World& world, const Captain& captain) {
    const Aboard aboard{setup, world, ship_};
    if (!aboard.ship.afloat() || !world.under_way()) {
        heading_ = aboard.ship.pose.heading;
        wake_ = {};
        breakout_ = {};
        return {};
    }
    // The bots take turns to think, which spreads the work over the ticks.
    if ((world.tick + 2 * static_cast<Tick>(ship_)) % Wake::fix_period == 0) {
        set_course(aboard, captain);
    }
    const world::Readout& readout = captain.readout();
    const HelmOrder order = breakout_.order(aboard, captain.helm(), wake_).value_or(order_for_course(aboard));
    Controls controls = order.controls(readout.telegraph, world.tick);
    controls.target = tactics_.target() != readout.lock ? tactics_.target() : ShipId::none;
    gunner_.work(aboard, temper_, readout, luck_, controls);
    return controls;
}

void Bot::set_course(const Aboard& aboard, const Captain& captain) {
    const Tick lingered = wake_.add(aboard.position(), aboard.world.tick, lingering_reach(aboard.hull));
    const Angle now = aboard.ship.pose.heading;
    if (breakout_.under_way()) {
        heading_ = now;
        telegraph_ = Telegraph::full;
        return;
    }
    Course wanted = tactics_.plan(aboard, captain.readout(), gunner_.wants_torpedo_run(aboard));
    const Tick overdue = lingered - linger_allowed(aboard);
    if (overdue >= 0) {
        wanted = {0, Telegraph::full};
    }
    const auto [course, cornered] = safest_course(aboard, temper_, wanted, heading_ - now);
    heading_ = now + course.turn;
    telegraph_ = course.telegraph;
    if (cornered || overdue >= patience) {
        breakout_.begin(aboard, captain.helm(), wake_, order_for_course(aboard));
    }
}

HelmOrder Bot::order_for_course(const Aboard& aboard) const {
    const Turn error = heading_ - aboard.ship.pose.heading;
    const std::int32_t rudder = error * full_rudder / std::max(aboard.best_turn() * easing, 1);
    return {telegraph_, std::clamp(rudder, -full_rudder, full_rudder)};
}

} // namespace broadside::crew
