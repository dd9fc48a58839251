#pragma once

#include "audio/tone.hpp"

namespace broadside::audio {

/// A sound, and how to play it.
struct Playing {
    const Sound* sound = nullptr;
    Balance balance;
    /// Multiplies the sound's own pitch.
    float pitch = 1;
    /// How long its sustained layers last, in seconds.
    float hold = 0;
};

/// One sound as it plays.
class Voice {
public:
    Voice() = default;
    Voice(const Playing& playing, std::uint64_t seed);

    /// Slides to another place and pitch, and holds on for longer.
    void renew(const Playing& playing) { goal_ = playing; }
    /// Fades out at once, to make room.
    void cut();

    void add_to(StereoBlock& out);

    [[nodiscard]] const Sound* sound() const { return goal_.sound; }
    [[nodiscard]] bool held() const { return goal_.hold > 0; }
    [[nodiscard]] bool is_cut() const { return cut_; }
    /// Whether it has yet to be heard, and will come from about there.
    [[nodiscard]] bool about_to_play(Balance there) const;
    [[nodiscard]] bool finished() const;

private:
    FixedList<Tone, max_layers> tones_;
    Playing goal_;
    Balance balance_;
    float pitch_ = 1;
    bool begun_ = false;
    bool cut_ = false;
};

} // namespace broadside::audio
