#include "audio/limiter.hpp"

#include <algorithm>

namespace broadside::audio {
namespace {

constexpr float recovery_lag = 0.25F;

} // namespace

StereoBlock Limiter::pass(const StereoBlock& next) {
    float peak = ceiling;
    for (std::size_t i = 0; i < block_frames; ++i) {
        peak = std::max(peak, std::max(std::abs(next.left[i]), std::abs(next.right[i])));
    }
    const float next_safe_gain = ceiling / peak;
    const float gain = std::min({eased(gain_, 1, recovery_lag), safe_gain_, next_safe_gain});

    StereoBlock out;
    add_ramped(out.left, waiting_.left, gain_, gain);
    add_ramped(out.right, waiting_.right, gain_, gain);
    waiting_ = next;
    safe_gain_ = next_safe_gain;
    gain_ = gain;
    return out;
}

} // namespace broadside::audio
