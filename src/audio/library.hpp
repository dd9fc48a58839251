#pragma once

#include "audio/audio.hpp"
#include "audio/song.hpp"

namespace broadside::audio {

/// The built-in sounds and songs, as recipes: nothing is synthesised until it plays.
class Library {
public:
    Library();
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;

    [[nodiscard]] const SoundBank& effects() const { return effects_; }
    [[nodiscard]] const Sound& sound(Cue cue) const;
    /// Null for none.
    [[nodiscard]] const Song* song(Music music) const;

private:
    SoundBank effects_;
    SoundBank instruments_;
    std::array<Song, 3> songs_;
};

} // namespace broadside::audio
