#include "app/shell/ticker.hpp"

#include "wire/ids.hpp"

namespace broadside::app {
namespace {

/// A longer gap between frames is a pause, and not a slow computer.
constexpr Microseconds longest_frame = session::milliseconds(150);
constexpr std::int64_t whole_tick = session::one_second;

} // namespace

int Ticker::advance(Microseconds now) {
    const bool paused = !last_ || now - *last_ > longest_frame;
    progress_ += paused ? whole_tick : (now - *last_) * wire::ticks_per_second;
    last_ = now;
    const auto ticks = static_cast<int>(progress_ / whole_tick);
    progress_ %= whole_tick;
    return ticks;
}

float Ticker::blend() const {
    return static_cast<float>(progress_) / whole_tick;
}

Microseconds Ticker::next_tick() const {
    return last_.value_or(0) + (whole_tick - progress_ + wire::ticks_per_second - 1) / wire::ticks_per_second;
}

} // namespace broadside::app
