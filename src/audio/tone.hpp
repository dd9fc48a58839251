#pragma once

#include "audio/block.hpp"
#include "audio/sound.hpp"

namespace broadside::audio {

/// A layer as it plays.
class Tone {
public:
    Tone() = default;
    Tone(const Layer& layer, std::uint32_t seed) : layer_(&layer), noise_(seed) {}

    /// Adds the next block. `pitch` multiplies the layer's own.
    void add_to(Block& out, float pitch, bool held);
    [[nodiscard]] bool finished() const { return finished_; }

private:
    [[nodiscard]] float envelope(float time) const;
    void oscillate(Block& wave, float step);
    void fill_noise(Block& wave, float step);
    void filter(Block& wave, float low_pass);

    const Layer* layer_ = nullptr;
    int age_ = 0;
    /// Falls from 1 once the sound is let go.
    float unreleased_ = 1;
    float gain_ = 0;
    bool finished_ = false;

    float phase_ = 0;
    std::uint32_t noise_ = 0;
    std::array<float, 2> smoothed_{};
    float rumble_ = 0;
};

} // namespace broadside::audio
