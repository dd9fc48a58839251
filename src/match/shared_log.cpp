#include "match/shared_log.hpp"

#include "match/lobby_choices.hpp"
#include "wire/log_reader.hpp"
#include "wire/log_writer.hpp"

#include <stdexcept>

namespace broadside::match {

wire::Bytes SharedLog::opening(const session::Roster& roster) {
    auto [plan, own_chart] = from_lobby_plan(roster.plan);
    plan.chart = own_chart ? chart_ : nullptr;
    world::Setup setup = make_setup(plan, entrants_of(roster));
    for (const wire::ShipId ship : setup.ships()) {
        setup.seats[wire::index_of(ship)].peer = roster.home_of(ship);
    }
    wire::Bytes head;
    wire::write_head(head, world::encode_setup(setup));
    return head;
}

void SharedLog::restart(session::Restart reason) {
    if (reason == session::Restart::new_match) {
        ++match_number_;
    }
    timeline_.reset();
    head_so_far_.clear();
}

bool SharedLog::feed(wire::ByteView bytes) {
    try {
        if (timeline_) {
            timeline_->feed(bytes);
        } else {
            head_so_far_.insert(head_so_far_.end(), bytes.begin(), bytes.end());
            if (!wire::read_head(head_so_far_)) {
                return true;
            }
            timeline_ = std::make_shared<Timeline>(std::exchange(head_so_far_, {}));
        }
        require_sound(*timeline_);
        return true;
    } catch (const std::runtime_error& error) {
        refusal_ = error.what();
        return false;
    }
}

void SharedLog::confirm(wire::TickMessages messages) {
    world::Events unheard;
    timeline_->append(messages, unheard);
}

std::uint64_t SharedLog::hash() const {
    // The log counts too, because the next UPDATE wipes a wrong one from the world but not from the replay.
    return timeline_ ? world::hash(timeline_->world()) ^ timeline_->log_checksum() : 0;
}

std::optional<session::Places> SharedLog::result() const {
    if (!timeline_ || timeline_->state() != LogState::finished) {
        return std::nullopt;
    }
    const world::Setup& setup = timeline_->setup();
    const world::World& world = timeline_->world();
    session::Places places{};
    for (const wire::ShipId ship : setup.ships()) {
        const auto ahead = std::count_if(setup.ships().begin(), setup.ships().end(), [&](wire::ShipId other) {
            return world.record(other).score > world.record(ship).score;
        });
        const bool won = world.winner != wire::ShipId::none && setup.allied(ship, world.winner);
        places[wire::index_of(ship)] = static_cast<std::uint8_t>(won ? 1 : 2 + ahead);
    }
    return places;
}

} // namespace broadside::match
