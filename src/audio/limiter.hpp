#pragma once

#include "audio/block.hpp"

namespace broadside::audio {

/// No sample leaves the limiter louder than this.
inline constexpr float ceiling = 0.9F;

/// Turns the mix down just ahead of a peak, and slowly up again, so that it never clips.
class Limiter {
public:
    /// Returns the block that it was given last time.
    StereoBlock pass(const StereoBlock& next);

private:
    StereoBlock waiting_;
    /// The most that the waiting block can bear.
    float safe_gain_ = 1;
    float gain_ = 1;
};

} // namespace broadside::audio
