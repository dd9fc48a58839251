#pragma once

#include <algorithm>
#include <cmath>

// The shapes of movement in time.

namespace broadside::view {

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

/// From 0 to 1 and round again, once in `period`.
inline float cycled(float now, float period) {
    return now / period - std::floor(now / period);
}

} // namespace broadside::view
