#pragma once

#include "audio/voice.hpp"

namespace broadside::audio {

/// Tells apart the long sounds of one kind, such as two ships' fires.
using SourceId = std::uint32_t;

/// A request for an effect. One that has a hold goes on for as long as its source keeps asking.
struct Order {
    Playing playing;
    SourceId source = 0;
};

using Orders = FixedList<Order, 128>;

/// All the effects that are sounding.
class Effects {
public:
    void obey(const Order& order);
    void add_to(StereoBlock& out);
    /// With no fade: for when they cannot be heard.
    void stop() { channels_.clear(); }

private:
    struct Channel {
        Voice voice;
        SourceId source = 0;
    };

    /// Oldest first.
    FixedList<Channel, 40> channels_;
    std::uint64_t started_ = 0;
};

} // namespace broadside::audio
