#pragma once

#include "audio/voice.hpp"

#include <optional>
#include <vector>

namespace broadside::audio {

struct Note {
    /// When it starts, in steps from the start of the song.
    int step = 0;
    Playing playing;
    bool echoes = false;
};

struct Song {
    float step_seconds = 0;
    int steps = 0;
    /// The step that follows the last; empty for a song that plays once.
    std::optional<int> loop_step;
    /// In order of starting.
    std::vector<Note> notes;
};

/// Throws, naming the line, if the text is wrong. docs/sound.md gives the format.
Song read_song(std::string_view file_name, std::string_view text, const SoundBank& instruments);

} // namespace broadside::audio
