#include "audio/mixer.hpp"

namespace broadside::audio {
namespace {

constexpr float fader_lag = 0.02F;

/// Even steps of the setting should sound even, and the ear hears loudness roughly by the square.
float gain_of(int percent) {
    return static_cast<float>(percent * percent) / (100 * 100);
}

/// Replaces each block of the samples with what `change` makes of it.
void change_blocks(std::span<float> samples, auto change) {
    for (; samples.size() >= 2 * block_frames; samples = samples.subspan(2 * block_frames)) {
        StereoBlock block;
        for (std::size_t i = 0; i < block_frames; ++i) {
            block.left[i] = samples[2 * i];
            block.right[i] = samples[2 * i + 1];
        }
        change(block);
        for (std::size_t i = 0; i < block_frames; ++i) {
            samples[2 * i] = block.left[i];
            samples[2 * i + 1] = block.right[i];
        }
    }
}

} // namespace

void Mixer::Fader::add(StereoBlock& out, const StereoBlock& in) {
    const float next = eased(gain, wanted, fader_lag);
    add_ramped(out.left, in.left, gain, next);
    add_ramped(out.right, in.right, gain, next);
    gain = next;
}

void Mixer::order(const Orders& orders) {
    const std::scoped_lock lock(waiting_mutex_);
    for (const Order& each : orders) {
        waiting_.push_back(each);
    }
}

void Mixer::set_volumes(int effects, int music) {
    effects_fader_.wanted = gain_of(effects);
    music_fader_.wanted = gain_of(music);
}

void Mixer::add_music(std::span<float> samples) {
    if (const Song* wanted = wanted_song_; wanted != song_) {
        song_ = wanted;
        band_.play(song_);
    }
    if (music_fader_.silent()) {
        return;
    }
    change_blocks(samples, [this](StereoBlock& block) {
        StereoBlock music;
        band_.add_to(music);
        music_fader_.add(block, music);
    });
}

void Mixer::take_orders() {
    // The sound thread never waits: orders that are being written are taken next time.
    if (const std::unique_lock lock(waiting_mutex_, std::try_to_lock); lock) {
        for (const Order& each : waiting_) {
            effects_.obey(each);
        }
        waiting_.clear();
    }
}

void Mixer::add_effects_and_limit(std::span<float> samples) {
    take_orders();
    if (effects_fader_.silent()) {
        effects_.stop();
        if (music_fader_.silent()) {
            return;
        }
    }
    change_blocks(samples, [this](StereoBlock& block) {
        StereoBlock effects;
        effects_.add_to(effects);
        effects_fader_.add(block, effects);
        block = limiter_.pass(block);
    });
}

} // namespace broadside::audio
