#pragma once

#include "audio/words.hpp"

#include <vector>

namespace broadside::audio {

/// What one track does from one step: some notes together, or none for a rest.
struct Beat {
    int step = 0;
    int length = 0;
    /// As written: "F#4", a chord's note such as "2", or a drum's name.
    std::vector<std::string_view> notes;
};

/// One track's line in a part: a whole number of bars.
struct Phrase {
    std::vector<Beat> beats;
    int steps = 0;

    /// The beat that is sounding at a step, with the phrase repeated as often as needed.
    [[nodiscard]] const Beat& at(int step) const;
};

/// Reads "A4:4 D5:2 r | D4+F#4:12". A length lasts until another is given, and each `|` must end a bar.
Phrase read_phrase(Words& words, int steps_per_bar);

/// Semitones above A4, for a name such as "C5", "F#4" or "Bb3". Throws for anything else.
int semitones_of(std::string_view note);

} // namespace broadside::audio
