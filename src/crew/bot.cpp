#include "crew/bot.hpp"

namespace broadside::crew {
namespace {

constexpr Tick course_period = 10;
constexpr std::uint64_t first_bot_stream = 0xb07;
/// The rudder eases off within this many ticks' turning of the course.
constexpr Tick easing = 12;
/// After this long within its own length of one place, a ship stops turning and makes off at full speed.
constexpr Tick restless_after = 80;
constexpr Tick trapped_after = 120;
constexpr Distance wake_margin = pixels(3);
constexpr Tick breakout_period = 30;

} // namespace

Bot::Bot(const world::Setup& setup, ShipId ship, world::Skill skill)
    : ship_(ship), temper_(temper_of(skill)), luck_(setup.seed, first_bot_stream + wire::index_of(ship)),
      tactics_(*setup.chart, temper_) {}

Controls Bot::think(const world::Setup& setup, const world::World& world, const world::Readout& readout) {
    const Aboard aboard{setup, world, ship_};
    if (!aboard.ship.afloat() || !world.under_way()) {
        heading_ = aboard.ship.pose.heading;
        wake_ = {};
        breakout_ = {};
        return {};
    }
    // The bots take turns to think, which spreads the work over the ticks.
    if ((world.tick + 2 * static_cast<Tick>(ship_)) % course_period == 0) {
        set_course(aboard, readout);
    }
    const HelmOrder order =
        breakout_.advance(aboard, readout, wake_).value_or(HelmOrder{telegraph_, rudder_for_course(aboard)});
    Controls controls = order.controls(readout.telegraph, world.tick);
    controls.target = tactics_.target() != readout.lock ? tactics_.target() : ShipId::none;
    gunner_.work(aboard, temper_, readout, luck_, controls);
    return controls;
}

void Bot::set_course(const Aboard& aboard, const world::Readout& readout) {
    const Tick lingered = wake_.add(aboard.position(), aboard.world.tick, aboard.hull.length + wake_margin);
    const Angle now = aboard.ship.pose.heading;
    Course wanted = tactics_.plan(aboard, readout, gunner_.wants_torpedo_run(aboard));
    if (lingered >= restless_after) {
        wanted = {0, Telegraph::full};
    }
    const auto [course, cornered] = safest_course(aboard, temper_, wanted, heading_ - now);
    heading_ = now + course.turn;
    telegraph_ = course.telegraph;

    // A breakout is seen through until the ship is going ahead, or the lookout would send it straight back in.
    if (lingered < trapped_after && !cornered && readout.telegraph != Telegraph::astern) {
        breakout_ = lingered < restless_after ? Breakout{} : breakout_;
    } else if (aboard.world.tick >= next_breakout_) {
        breakout_.reconsider(aboard.position());
        next_breakout_ = aboard.world.tick + breakout_period;
    }
}

std::int32_t Bot::rudder_for_course(const Aboard& aboard) const {
    const Turn error = heading_ - aboard.ship.pose.heading;
    return std::clamp(error * full_rudder / std::max(aboard.best_turn() * easing, 1), -full_rudder, full_rudder);
}

} // namespace broadside::crew
