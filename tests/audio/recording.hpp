#pragma once

#include "audio/mixer.hpp"

#include <algorithm>
#include <vector>

namespace broadside::audio {

/// Interleaved stereo, and ways to measure it.
struct Recording {
    std::vector<float> samples;

    [[nodiscard]] double seconds() const { return static_cast<double>(samples.size()) / 2 / sample_rate; }

    /// Runs the mixer on to that time, as the sound thread would.
    void record(Mixer& mixer, double until) {
        while (seconds() < until) {
            samples.resize(samples.size() + 2 * block_frames);
            const std::span block = std::span(samples).last(2 * block_frames);
            mixer.add_music(block);
            mixer.add_effects_and_limit(block);
        }
    }

    [[nodiscard]] Recording part(double from, double to) const {
        const auto at = [&](double time) {
            return samples.begin() + 2 * static_cast<std::ptrdiff_t>(time * sample_rate);
        };
        return {{at(from), at(to)}};
    }

    [[nodiscard]] float peak() const {
        const auto [least, most] = std::ranges::minmax(samples);
        return std::max(-least, most);
    }

    /// The root mean square of the left (0) or right (1) channel.
    [[nodiscard]] double level(std::size_t channel) const {
        double sum = 0;
        for (std::size_t i = channel; i < samples.size(); i += 2) {
            sum += samples[i] * samples[i];
        }
        return std::sqrt(2 * sum / static_cast<double>(samples.size()));
    }

    /// The left channel's level without what is below about 500 Hz, to which the ear is much less sensitive.
    [[nodiscard]] double loudness() const {
        constexpr float pull = 2 * std::numbers::pi_v<float> * 500 / sample_rate;
        Recording treble = *this;
        float bass = 0;
        for (std::size_t i = 0; i < samples.size(); i += 2) {
            bass += (samples[i] - bass) * pull;
            treble.samples[i] -= bass;
        }
        return treble.level(0);
    }

    /// The sharpest bend in the wave. A low sine has almost none, so any click in one stands out.
    [[nodiscard]] float sharpest_bend() const {
        float sharpest = 0;
        for (std::size_t i = 4; i < samples.size(); ++i) {
            sharpest = std::max(sharpest, std::abs(samples[i] - 2 * samples[i - 2] + samples[i - 4]));
        }
        return sharpest;
    }
};

inline Orders one_order(const Playing& playing) {
    Orders orders;
    orders.push_back({playing});
    return orders;
}

} // namespace broadside::audio
