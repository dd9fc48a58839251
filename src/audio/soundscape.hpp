#pragma once

#include "audio/effects.hpp"
#include "audio/scene.hpp"
#include "world/events.hpp"
#include "world/world.hpp"

namespace broadside::audio {

/// One tick of a match, and who is listening to it.
struct Moment {
    const world::Setup& setup;
    const world::World& world;
    const Scene& scene;
};

/// Decides what a match sounds like.
class Soundscape {
public:
    Orders hear(const SoundBank& bank, const Moment& now, std::span<const world::Event> events);

private:
    std::array<std::optional<int>, wire::max_ships> telegraphs_{};
    wire::Tick countdown_seconds_ = 0;
    wire::Tick ping_wait_ = 0;
};

} // namespace broadside::audio
