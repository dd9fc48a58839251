#pragma once

#include "core/random.hpp"
#include "view/gfx/spot.hpp"

namespace broadside::view {

/// Cosmetic randomness. Effects keep only a seed, and scatter their parts the same way in every frame.
class Scatter {
public:
    explicit Scatter(std::uint64_t seed) : random_(seed) {}

    float between(float low, float high) {
        constexpr std::int32_t grain = 1 << 16;
        return mix(low, high, static_cast<float>(random_.below(grain)) / grain);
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
    Random random_;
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
