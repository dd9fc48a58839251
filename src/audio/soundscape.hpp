#pragma once

#include "audio/bridges.hpp"
#include "world/events.hpp"

namespace broadside::audio {

/// Decides what a match sounds like.
class Soundscape {
public:
    Orders hear(const SoundBank& bank, const Moment& now, std::span<const world::Event> events);

private:
    Bridges bridges_;
    wire::Tick countdown_seconds_ = 0;
};

} // namespace broadside::audio
