#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <numbers>

// Sound is made in short blocks. Pitch and loudness are worked out once a block, and loudness is ramped across it,
// so nothing starts, stops or moves with a click.

namespace broadside::audio {

inline constexpr int sample_rate = 48000;
inline constexpr std::size_t block_frames = 128;
inline constexpr float block_seconds = float{block_frames} / sample_rate;

/// Added to whatever dies away, to keep it from subnormal numbers, which are slow.
inline constexpr float inaudible = 1e-12F;

using Block = std::array<float, block_frames>;

struct StereoBlock {
    Block left{};
    Block right{};
};

/// How loud something is in each speaker.
struct Balance {
    float left = 0;
    float right = 0;
};

/// Equally loud at any `pan`, from -1 (left) to 1 (right).
inline Balance panned(float level, float pan) {
    const float angle = (pan + 1) * std::numbers::pi_v<float> / 4;
    return {level * std::cos(angle), level * std::sin(angle)};
}

/// Adds `in` to `out`, at a gain that slides between two values.
inline void add_ramped(Block& out, const Block& in, float from, float to) {
    const float step = (to - from) / block_frames;
    // A local copy, and an int to count with, let compilers use vector instructions here.
    const Block source = in;
    for (int i = 0; i < int{block_frames}; ++i) {
        out[static_cast<std::size_t>(i)] += source[static_cast<std::size_t>(i)] * (from + step * static_cast<float>(i));
    }
}

/// One block's move from `value` toward `goal`, with a lag of that many seconds.
inline float eased(float value, float goal, float lag) {
    constexpr float close_enough = 1e-5F;
    return std::abs(goal - value) < close_enough ? goal : value + (goal - value) * (block_seconds / lag);
}

} // namespace broadside::audio
