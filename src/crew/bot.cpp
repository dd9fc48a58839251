#include "crew/bot.hpp"

namespace broadside::crew {
namespace {

constexpr Tick course_period = 8;
constexpr std::uint64_t first_bot_stream = 0xb07;
/// The rudder eases off within this many ticks' turning of the course.
constexpr Tick easing = 12;
constexpr Distance progress = pixels(6);
constexpr Tick stuck_after = 45;
constexpr Tick backing_time = 50;

} // namespace

Bot::Bot(const world::Setup& setup, ShipId ship, world::Skill skill)
    : ship_(ship), temper_(temper_of(skill)), luck_(setup.seed, first_bot_stream + wire::index_of(ship)),
      tactics_(*setup.chart, temper_) {}

Controls Bot::think(const world::Setup& setup, const world::World& world, const world::Readout& readout) {
    const Aboard aboard{setup, world, ship_};
    Controls controls;
    if (!aboard.ship.afloat() || !world.under_way()) {
        heading_ = aboard.ship.pose.heading;
        last_fix_at_ = world.tick;
        return controls;
    }
    // The bots take turns to think, which spreads the work over the ticks.
    if ((world.tick + 2 * static_cast<Tick>(ship_)) % course_period == 0) {
        set_course(aboard, readout);
        controls.target = tactics_.target();
    }
    steer(aboard, readout, controls);
    gunner_.work(aboard, temper_, readout, luck_, controls);
    return controls;
}

void Bot::set_course(const Aboard& aboard, const world::Readout& readout) {
    const Angle now = aboard.ship.pose.heading;
    const Course course = safest_course(aboard, temper_, tactics_.plan(aboard, readout), heading_ - now);
    watch_progress(aboard);
    heading_ = now + course.turn;
    telegraph_ = aboard.world.tick < backing_until_ ? Telegraph::astern : course.telegraph;
}

void Bot::watch_progress(const Aboard& aboard) {
    const Tick tick = aboard.world.tick;
    if (!within(aboard.position(), last_fix_, progress)) {
        last_fix_ = aboard.position();
        last_fix_at_ = tick;
    } else if (tick - last_fix_at_ >= stuck_after) {
        backing_until_ = tick < backing_until_ ? tick : tick + backing_time;
        last_fix_at_ = tick;
    }
}

void Bot::steer(const Aboard& aboard, const world::Readout& readout, Controls& controls) {
    const Turn error = heading_ - aboard.ship.pose.heading;
    controls.rudder =
        std::clamp(error * full_rudder / std::max(aboard.best_turn() * easing, 1), -full_rudder, full_rudder);
    const bool hold_astern = telegraph_ == Telegraph::astern && readout.telegraph == Telegraph::astern;
    controls.ahead = !rang_ && readout.telegraph < telegraph_;
    controls.astern = hold_astern || (!rang_ && readout.telegraph > telegraph_);
    rang_ = controls.ahead || controls.astern;
}

} // namespace broadside::crew
