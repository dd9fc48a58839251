#pragma once

#include "session/peer_set.hpp"
#include "wire/play_messages.hpp"

namespace broadside::session {

/// So that any one tick fits in a datagram.
inline constexpr std::size_t max_tick_messages = 80;

/// One peer's messages, tick by tick, with no gaps.
class Stream {
public:
    Stream() = default;
    explicit Stream(Tick first) : first_(first) {}

    [[nodiscard]] Tick first() const { return first_; }
    /// The first tick that it lacks.
    [[nodiscard]] Tick end() const { return first_ + static_cast<Tick>(ends_.size()); }

    /// Nothing for a tick that it does not hold.
    [[nodiscard]] wire::TickMessages at(Tick tick) const;

    void append(wire::TickMessages messages);
    /// Appends empty ticks.
    void pad_to(Tick end);
    void forget_before(Tick tick);

private:
    [[nodiscard]] std::size_t start_of(Tick tick) const;

    Tick first_ = 0;
    wire::PlayMessages messages_;
    std::vector<std::size_t> ends_; ///< Where each tick's messages stop.
};

using Streams = PerPeer<Stream>;

} // namespace broadside::session
