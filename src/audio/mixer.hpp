#pragma once

#include "audio/band.hpp"
#include "audio/effects.hpp"
#include "audio/limiter.hpp"

#include <atomic>
#include <mutex>
#include <span>

namespace broadside::audio {

/// Where the game's thread and the sound thread meet. Samples are interleaved stereo, in whole blocks.
class Mixer {
public:
    // For the game's thread.
    void order(const Orders& orders);
    void set_song(const Song* song) { wanted_song_ = song; }
    /// In percent. At 0 the song stands still and effects are dropped, so that silence costs no work.
    void set_volumes(int effects, int music);
    [[nodiscard]] bool wants_effects() const { return effects_fader_.wanted > 0; }

    // For the sound thread, in this order.
    void add_music(std::span<float> samples);
    void add_effects_and_limit(std::span<float> samples);

private:
    /// A volume that slides to where the player sets it.
    struct Fader {
        void add(StereoBlock& out, const StereoBlock& in);
        [[nodiscard]] bool silent() const { return wanted == 0 && gain == 0; }

        std::atomic<float> wanted = 0;
        float gain = 0;
    };

    void take_orders();

    std::mutex waiting_mutex_;
    Orders waiting_;
    std::atomic<const Song*> wanted_song_ = nullptr;
    Fader effects_fader_;
    Fader music_fader_;

    const Song* song_ = nullptr;
    Band band_;
    Effects effects_;
    Limiter limiter_;
};

} // namespace broadside::audio
