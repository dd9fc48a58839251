#include "session/play/stream.hpp"

#include <algorithm>

namespace broadside::session {

std::size_t Stream::start_of(Tick tick) const {
    return tick == first_ ? 0 : ends_[static_cast<std::size_t>(tick - first_ - 1)];
}

wire::TickMessages Stream::at(Tick tick) const {
    if (tick < first_ || tick >= end()) {
        return {};
    }
    return wire::TickMessages(messages_).first(start_of(tick + 1)).subspan(start_of(tick));
}

void Stream::append(wire::TickMessages messages) {
    const wire::TickMessages kept = messages.first(std::min(messages.size(), max_tick_messages));
    messages_.insert(messages_.end(), kept.begin(), kept.end());
    ends_.push_back(messages_.size());
}

void Stream::pad_to(Tick end) {
    while (this->end() < end) {
        append({});
    }
}

void Stream::forget_before(Tick tick) {
    if (tick >= end()) {
        *this = Stream(tick);
    } else if (tick > first_) {
        const std::size_t gone = start_of(tick);
        messages_.erase(messages_.begin(), messages_.begin() + static_cast<std::ptrdiff_t>(gone));
        ends_.erase(ends_.begin(), ends_.begin() + (tick - first_));
        for (std::size_t& end : ends_) {
            end -= gone;
        }
        first_ = tick;
    }
}

} // namespace broadside::session
