#include "crew/bot/escape_search.hpp"

#include <cstdlib>

namespace broadside::crew {
namespace {

/// Legs rehearsed in a tick. Every moment without an escape is spent lingering, so the first is sought harder.
constexpr std::int32_t legs_to_find = 48;
constexpr std::int32_t legs_to_improve = 24;
/// Once one escape is known, no longer one than this is sought.
constexpr Tick longest_escape = wire::seconds(4);
/// Two ships this alike will fare alike.
constexpr Distance same_place = pixels(4);
constexpr Turn same_heading = degrees(10);

// What a tick of each kind adds to an option's drawback, or takes off it.
constexpr Percent guess_weight = 25;
constexpr Percent fouled_weight = 100;
constexpr Percent aground_weight = 20;
constexpr Percent backing_weight = 30;
/// For each tick already rehearsed, so that a line that goes well is followed to its end before others are begun.
constexpr Percent progress_weight = -20;
constexpr Tick sternway_drawback = 30;

} // namespace

void EscapeSearch::advance(const Aboard& aboard) {
    for (std::int32_t done = 0; done < (found_ ? legs_to_improve : legs_to_find) && !options_.empty(); ++done) {
        const auto option = most_promising();
        Stage next{stages_[option->stage].ship, option->stage};
        next.ship.sail(aboard, option->order, Leg::time);
        options_.erase(option);
        if (!already_reached(next.ship)) {
            add(aboard, next);
            consider_last_stage(aboard);
        }
    }
}

std::vector<Leg> EscapeSearch::escape() const {
    return legs_to(found_ ? found_->stage : 0);
}

HelmOrder EscapeSearch::best_guess() const {
    // With no options left the ship is shut in, and the last thing tried is as good as any.
    const std::size_t stage = options_.empty() ? stages_.size() - 1 : most_promising()->stage;
    return stage == 0 ? most_promising()->order : legs_to(stage).back().order;
}

void EscapeSearch::add(const Aboard& aboard, const Stage& stage) {
    stages_.push_back(stage);
    for (const Telegraph telegraph : {Telegraph::full, Telegraph::astern}) {
        for (const std::int32_t rudder : {0, -full_rudder, full_rudder}) {
            Option option{.stage = stages_.size() - 1, .order = {telegraph, rudder}};
            option.guess = stage.ship.guess_linger(aboard, option.order);
            option.drawback = drawback_of(option);
            if (!is_hopeless(option)) {
                options_.push_back(option);
            }
        }
    }
}

void EscapeSearch::consider_last_stage(const Aboard& aboard) {
    const Rehearsal& ship = stages_.back().ship;
    if (!ship.is_clear(aboard)) {
        return;
    }
    const Tick running_on = ship.guess_linger(aboard, {ship.order.telegraph});
    const Found found{stages_.size() - 1, std::max({ship.longest_linger, running_on, harmless_}), ship.order.astern()};
    if (!found_ || std::pair(found.linger, found.astern) < std::pair(found_->linger, found_->astern)) {
        found_ = found;
        std::erase_if(options_, [&](const Option& option) { return is_hopeless(option); });
        for (Option& option : options_) {
            option.drawback = drawback_of(option);
        }
    }
}

/// Whether it cannot better what has been found.
bool EscapeSearch::is_hopeless(const Option& option) const {
    const Rehearsal& ship = stages_[option.stage].ship;
    return found_ && ((found_->linger == harmless_ && !found_->astern) ||
                      std::max(ship.longest_linger, option.guess) > found_->linger ||
                      ship.tick - stages_.front().ship.tick > longest_escape);
}

Tick EscapeSearch::drawback_of(const Option& option) const {
    const Rehearsal& ship = stages_[option.stage].ship;
    const Tick drawback = percent_of(option.guess, guess_weight) + percent_of(ship.fouled, fouled_weight) +
                          percent_of(ship.aground, aground_weight) +
                          percent_of(ship.tick - stages_.front().ship.tick, progress_weight);
    if (found_ && found_->linger == harmless_) {
        return drawback + percent_of(ship.backing, backing_weight) + (option.order.astern() ? sternway_drawback : 0);
    }
    return drawback + std::max(ship.longest_linger, option.guess);
}

std::vector<EscapeSearch::Option>::const_iterator EscapeSearch::most_promising() const {
    return std::min_element(options_.begin(), options_.end(),
                            [](const Option& a, const Option& b) { return a.drawback < b.drawback; });
}

bool EscapeSearch::already_reached(const Rehearsal& ship) const {
    return std::any_of(stages_.begin() + 1, stages_.end(), [&](const Stage& stage) {
        const Rehearsal& other = stage.ship;
        return within(other.pose.position, ship.pose.position, same_place) &&
               std::abs(other.pose.heading - ship.pose.heading) < same_heading &&
               other.order.telegraph == ship.order.telegraph && other.tick <= ship.tick;
    });
}

std::vector<Leg> EscapeSearch::legs_to(std::size_t stage) const {
    std::vector<Leg> legs;
    for (; stage != 0; stage = stages_[stage].previous) {
        legs.push_back(last_leg_of(stages_[stage].ship));
    }
    return legs;
}

} // namespace broadside::crew
