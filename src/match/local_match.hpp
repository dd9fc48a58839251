#pragma once

#include "match/crews.hpp"
#include "match/match.hpp"

namespace broadside::match {

/// A match with one peer, for which every tick is confirmed as soon as it is played.
class LocalMatch final : public Match {
public:
    /// With an autopilot, bots of that skill steer the people's ships.
    explicit LocalMatch(world::Setup setup, std::optional<world::Skill> autopilot = std::nullopt);

    /// Does nothing once the match is finished.
    void advance(std::span<const crew::Controls> players) override;

    [[nodiscard]] std::shared_ptr<const Timeline> timeline() const override { return timeline_; }
    [[nodiscard]] std::int32_t number() const override { return 1; }
    [[nodiscard]] const world::World& shown() const override { return timeline_->world(); }
    [[nodiscard]] const world::Events& events() const override { return events_; }
    [[nodiscard]] std::span<const wire::ShipId> player_ships() const override { return player_ships_; }
    [[nodiscard]] world::Readout readout(wire::ShipId ship) const override { return crews_.readout(ship); }

private:
    std::shared_ptr<Timeline> timeline_;
    bool autopilot_;
    Crews crews_;
    std::vector<wire::ShipId> player_ships_;
    wire::PlayMessages messages_;
    world::Events events_;
};

} // namespace broadside::match
