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

} // namespace broadside::view
