#pragma once

#include "audio/mixer.hpp"

namespace broadside::audio {

/// The sound device, which plays a mixer through SDL2_mixer for as long as this lives.
class Speaker {
public:
    /// Can take a good part of a second. With no device, it plays nothing.
    explicit Speaker(Mixer& mixer);
    ~Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    [[nodiscard]] bool playing() const { return playing_; }

private:
    bool started_ = false;
    bool playing_ = false;
};

} // namespace broadside::audio
