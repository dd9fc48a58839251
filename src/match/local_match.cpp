#include "match/local_match.hpp"

namespace broadside::match {

LocalMatch::LocalMatch(world::Setup setup, std::optional<world::Skill> autopilot)
    : timeline_(std::make_shared<Timeline>(std::move(setup))), autopilot_(autopilot.has_value()),
      crews_(autopilot.value_or(world::Skill::normal)) {
    for (const wire::ShipId ship : timeline_->setup().ships()) {
        if (!timeline_->setup().seat(ship).bot) {
            player_ships_.push_back(ship);
        }
    }
}

void LocalMatch::advance(std::span<const crew::Controls> players) {
    events_.clear();
    if (shown().finished()) {
        return;
    }
    messages_.clear();
    for (const wire::ShipId ship : timeline_->setup().ships()) {
        const auto controls = autopilot_ ? std::nullopt : controls_for(ship, player_ships_, players);
        crews_.steer(timeline_->setup(), ship, shown(), shown(), controls, messages_);
    }
    timeline_->append(messages_, events_);
}

} // namespace broadside::match
