#pragma once

#include "match/plan.hpp"
#include "match/timeline.hpp"
#include "session/game.hpp"

#include <utility>

namespace broadside::match {

/// The confirmed side of a LAN game: the timeline, as the session drives it.
class SharedLog final : public session::Game {
public:
    wire::Bytes opening(const session::Roster& roster) override;
    void restart(session::Restart reason) override;
    bool feed(wire::ByteView bytes) override;
    void confirm(wire::TickMessages messages) override;
    [[nodiscard]] wire::ByteView log() const override { return timeline_ ? timeline_->log() : head_so_far_; }
    [[nodiscard]] Tick ticks() const override { return timeline_ ? timeline_->ticks() : 0; }
    [[nodiscard]] std::uint64_t hash() const override;
    [[nodiscard]] std::optional<session::Places> result() const override;

    /// The chart to play if we are player one and the plan calls for one.
    void set_chart(std::shared_ptr<const sea::Chart> chart) { chart_ = std::move(chart); }

    /// Null while a setup is still arriving.
    [[nodiscard]] const std::shared_ptr<Timeline>& timeline() const { return timeline_; }
    [[nodiscard]] std::int32_t match_number() const { return match_number_; }

    /// Why the last log was refused.
    [[nodiscard]] const std::string& refusal() const { return refusal_; }

private:
    std::shared_ptr<const sea::Chart> chart_;
    wire::Bytes head_so_far_;
    std::shared_ptr<Timeline> timeline_;
    std::int32_t match_number_ = 0;
    std::string refusal_;
};

} // namespace broadside::match
