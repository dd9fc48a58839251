#include "audio/tone.hpp"

#include <algorithm>
#include <tuple>

namespace broadside::audio {
namespace {

constexpr float two_pi = 2 * std::numbers::pi_v<float>;
/// By then a fall is 55 dB down.
constexpr float audible_share_of_fall = 0.88F;
/// Vibrato comes in gradually, as a player's does.
constexpr float vibrato_onset = 0.25F;

float fraction(float phase) {
    return phase - static_cast<float>(static_cast<int>(phase));
}

/// A falling ramp with its jump rounded off over two samples, which keeps high notes from aliasing.
float soft_saw(float phase, float per_step) {
    const float after = 1 - phase * per_step;
    const float before = 1 - (1 - phase) * per_step;
    // x + |x| is twice the positive part, without a branch.
    const float just_after = after + std::abs(after);
    const float just_before = before + std::abs(before);
    return 1 - 2 * phase + (just_before * just_before - just_after * just_after) / 4;
}

float triangle_at(float phase) {
    return 4 * std::abs(fraction(phase + 0.75F) - 0.5F) - 1;
}

/// Within 0.1%.
float sine_at(float phase) {
    const float x = triangle_at(phase);
    return x * (1.5706268F - x * x * (0.6432292F - x * x * 0.0727102F));
}

float swept(Sweep sweep, float progress) {
    return sweep.from == sweep.to || progress >= 1 ? sweep.to : sweep.from * std::pow(sweep.to / sweep.from, progress);
}

using Pair = std::pair<float, float>;

/// A low-pass filter. It takes two samples at a time, because waiting on each result in turn is what makes filters
/// slow.
class OnePole {
public:
    OnePole(float hertz, float level) : pull_(pull_of(two_pi * hertz / sample_rate)), keep_(1 - pull_), level_(level) {}

    Pair pass(Pair in) {
        const float pulled = in.first * pull_;
        const float first = level_ * keep_ + pulled;
        level_ = level_ * (keep_ * keep_) + (pulled * keep_ + in.second * pull_);
        return {first, level_};
    }

    [[nodiscard]] float level() const { return level_; }

private:
    static float pull_of(float radians) { return std::min(radians / (1 + radians / 2), 1.0F); }

    float pull_;
    float keep_;
    float level_;
};

void pass_pairs(Block& wave, auto filter) {
    for (std::size_t i = 0; i < block_frames; i += 2) {
        std::tie(wave[i], wave[i + 1]) = filter(Pair{wave[i], wave[i + 1]});
    }
}

void fill_wave(Block& wave, float phase, float step, auto shape) {
    for (int i = 0; i < int{block_frames}; ++i) {
        wave[static_cast<std::size_t>(i)] = shape(fraction(phase + step * static_cast<float>(i)));
    }
}

} // namespace

void Tone::add_to(Block& out, float pitch, bool held) {
    const Layer& layer = *layer_;
    const float time = static_cast<float>(++age_) * block_seconds - layer.delay;
    if (time <= 0 || finished_) {
        return;
    }
    if (!held && layer.sustain > 0) {
        unreleased_ = std::max(unreleased_ - block_seconds / layer.release, 0.0F);
    }
    finished_ = layer.sustain > 0 ? unreleased_ == 0 : time >= layer.attack + layer.fall * audible_share_of_fall;

    const float progress = time / (layer.glide > 0 ? layer.glide : layer.attack + layer.fall);
    float hertz = pitch * swept(layer.pitch, progress);
    if (layer.vibrato.depth > 0) {
        const float depth = layer.vibrato.depth * std::min(time / vibrato_onset, 1.0F);
        hertz *= std::exp2(depth / 12 * sine_at(fraction(time * layer.vibrato.hertz)));
    }

    Block wave;
    oscillate(wave, hertz / sample_rate);
    filter(wave, swept(layer.low_pass, progress));
    const float gain = finished_ ? 0 : layer.level * envelope(time);
    add_ramped(out, wave, gain_, gain);
    gain_ = gain;
}

float Tone::envelope(float time) const {
    const Layer& layer = *layer_;
    const float left = std::clamp(1 - (time - layer.attack) / layer.fall, 0.0F, 1.0F);
    const float shape =
        std::min(time / layer.attack, 1.0F) * (layer.sustain + (1 - layer.sustain) * left * left * left);
    const float dip = layer.tremolo.depth * (1 - sine_at(fraction(time * layer.tremolo.hertz))) / 2;
    return shape * (1 - dip) * unreleased_ * unreleased_;
}

void Tone::oscillate(Block& wave, float step) {
    const float per_step = 1 / step;
    const float off_time = 1 - layer_->duty;
    switch (layer_->wave) {
    case Wave::pulse:
        fill_wave(wave, phase_, step,
                  [=](float at) { return soft_saw(at, per_step) - soft_saw(fraction(at + off_time), per_step); });
        break;
    case Wave::saw: fill_wave(wave, phase_, step, [=](float at) { return soft_saw(at, per_step); }); break;
    case Wave::triangle: fill_wave(wave, phase_, step, [](float at) { return triangle_at(at); }); break;
    case Wave::sine: fill_wave(wave, phase_, step, [](float at) { return sine_at(at); }); break;
    case Wave::noise:
    case Wave::crackle: fill_noise(wave, step); break;
    }
    phase_ = fraction(phase_ + step * block_frames);
}

/// A new random level each cycle, as sound chips made noise. Crackle is silent on most cycles.
void Tone::fill_noise(Block& wave, float step) {
    constexpr std::uint32_t cycles_per_crack = 64;
    const std::uint32_t sounding = layer_->wave == Wave::crackle ? UINT32_MAX / cycles_per_crack : UINT32_MAX;
    const auto stride = static_cast<std::uint32_t>(std::min(step, 0.99F) * 0x1p32F);
    auto clock = static_cast<std::uint32_t>(double{phase_} * 0x1p32);
    std::uint32_t cycle = noise_;
    for (float& sample : wave) {
        clock += stride;
        cycle += clock < stride ? 1 : 0;
        std::uint32_t mixed = cycle * 0x9e3779b1U;
        mixed = (mixed ^ (mixed >> 15)) * 0x85ebca6bU;
        const auto level = static_cast<std::int16_t>(mixed >> 8);
        sample = static_cast<float>(mixed <= sounding ? level : 0) * 0x1p-15F;
    }
    noise_ = cycle;
}

void Tone::filter(Block& wave, float low_pass) {
    OnePole once(low_pass, smoothed_[0]);
    OnePole twice(low_pass, smoothed_[1]);
    OnePole rumble(layer_->high_pass, rumble_);
    if (layer_->high_pass > 0) {
        pass_pairs(wave, [&](Pair in) {
            const Pair smooth = twice.pass(once.pass(in));
            const Pair lows = rumble.pass(smooth);
            return Pair{smooth.first - lows.first, smooth.second - lows.second};
        });
    } else if (std::min(layer_->low_pass.from, layer_->low_pass.to) < highest_hertz) {
        pass_pairs(wave, [&](Pair in) { return twice.pass(once.pass(in)); });
    }
    smoothed_ = {once.level() + inaudible, twice.level() + inaudible};
    rumble_ = rumble.level() + inaudible;
}

} // namespace broadside::audio
