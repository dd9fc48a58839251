#pragma once

#include "core/random.hpp"
#include "view/gfx/spot.hpp"

namespace broadside::view {

/// Cosmetic randomness. Effects keep only a seed, and scatter their parts the same way in every frame.
class Scatter {
public:
    explicit Scatter(std::uint64_t seed) : state_(scramble(seed + 1)) {}

    /// Thousands are drawn for each frame, so this is the cheapest generator that looks random.
    float between(float low, float high) {
        state_ = state_ * 6364136223846793005 + 1;
        return mix(low, high, static_cast<float>(static_cast<int>(state_ >> 48)) / (1 << 16));
    }

    /// A step of up to `reach` on each axis.
    Spot within(float reach) {
        const float x = between(-reach, reach);
        return {x, between(-reach, reach)};
    }

    /// The direction of one of `count` spokes, each a little off its even place.
    Spot spoke(int index, int count) {
        return direction((static_cast<float>(index) + between(0, 0.8F)) * tau / static_cast<float>(count));
    }

private:
    std::uint64_t state_;
};

/// From 0 to 1, fast at first and coming gently to rest.
constexpr float eased(float share) {
    const float left = 1 - std::clamp(share, 0.0F, 1.0F);
    return 1 - left * left * left;
}

/// From 0 up to 1 and down again, as something thrown.
constexpr float lobbed(float share) {
    return std::max(0.0F, 4 * share * (1 - share));
}

/// Which of `frames` pictures is showing at a moment, when each lasts `ticks_each`.
constexpr int frame_at(float now, int ticks_each, int frames) {
    return static_cast<int>(std::max(now, 0.0F)) / ticks_each % frames;
}

constexpr bool blink(float now, int ticks_each) {
    return frame_at(now, ticks_each, 2) == 0;
}

} // namespace broadside::view
