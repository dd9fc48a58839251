#include "crew/bot/breakout.hpp"

namespace broadside::crew {
namespace {

constexpr Tick thinking_time = 6;
constexpr Distance off_plan = pixels(3);
/// How long an escape may linger for the sake of ending ahead. A battered battleship turns round slowly, so the longer
/// that a breakout has lasted, the more it will put up with.
constexpr Tick harmless_at_first = 170;
constexpr Tick harmless_at_most = 240;
constexpr Tick ticks_for_one_more = 3;

} // namespace

void Breakout::begin(const Aboard& aboard, const Helm& helm, const Wake& wake, HelmOrder present) {
    search_during(aboard, helm, wake, present, thinking_time);
}

std::optional<HelmOrder> Breakout::order(const Aboard& aboard, const Helm& helm, const Wake& wake) {
    if (under_way() && aboard.world.tick >= legs_.back().until) {
        end_leg(aboard, helm, wake);
    }
    if (search_) {
        search_->advance(aboard);
    }
    lasted_ = under_way() ? lasted_ + 1 : 0;
    return under_way() ? std::optional(legs_.back().order) : std::nullopt;
}

void Breakout::search_during(const Aboard& aboard, const Helm& helm, const Wake& wake, HelmOrder order, Tick time) {
    Rehearsal ship{.helm = helm, .wake = wake, .pose = aboard.ship.pose, .tick = aboard.world.tick};
    ship.sail(aboard, order, time);
    legs_ = {last_leg_of(ship)};
    search_.emplace(aboard, ship, std::min(harmless_at_first + lasted_ / ticks_for_one_more, harmless_at_most));
}

void Breakout::end_leg(const Aboard& aboard, const Helm& helm, const Wake& wake) {
    const Leg ended = legs_.back();
    legs_.pop_back();
    if (search_) {
        legs_ = search_->escape();
        if (under_way()) {
            search_.reset();
        } else {
            // A hard corner gets a whole leg's thought.
            search_during(aboard, helm, wake, search_->best_guess(), Leg::time);
        }
    } else if (!within(aboard.position(), ended.end, off_plan) || (!under_way() && ended.order.astern())) {
        begin(aboard, helm, wake, under_way() ? legs_.back().order : ended.order);
    }
}

} // namespace broadside::crew
