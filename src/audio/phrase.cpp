#include "audio/phrase.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace broadside::audio {
namespace {

constexpr float longest_note_steps = 256;

std::vector<std::string_view> notes_in(std::string_view chord) {
    std::vector<std::string_view> notes;
    while (chord != "r" && !chord.empty()) {
        notes.push_back(assets::take_until(chord, "+"));
    }
    return notes;
}

void check_bar_line(int steps, int steps_per_bar) {
    if (steps == 0 || steps % steps_per_bar != 0) {
        throw std::runtime_error(
            fmt::format("a bar ends at step {}, but bars are {} steps long", steps, steps_per_bar));
    }
}

} // namespace

const Beat& Phrase::at(int step) const {
    return *std::prev(std::ranges::upper_bound(beats, step % steps, {}, &Beat::step));
}

Phrase read_phrase(Words& words, int steps_per_bar) {
    Phrase phrase;
    int length = 1;
    while (!words.done()) {
        const std::string_view word = words.next();
        if (word == "|") {
            check_bar_line(phrase.steps, steps_per_bar);
            continue;
        }
        const std::size_t colon = word.find(':');
        if (colon != std::string_view::npos) {
            length = static_cast<int>(number_in(word.substr(colon + 1), 1, longest_note_steps));
        }
        phrase.beats.push_back({phrase.steps, length, notes_in(word.substr(0, colon))});
        phrase.steps += length;
    }
    check_bar_line(phrase.steps, steps_per_bar);
    return phrase;
}

int semitones_of(std::string_view note) {
    constexpr std::string_view scale = "C D EF G A B";
    const std::size_t letter = note.size() < 2 ? std::string_view::npos : scale.find(note[0]);
    if (letter == std::string_view::npos) {
        throw std::runtime_error(fmt::format("{:?} is not a note", note));
    }
    const int accidental = (note[1] == '#' ? 1 : 0) - (note[1] == 'b' ? 1 : 0);
    const auto octave = static_cast<int>(number_in(note.substr(accidental == 0 ? 1 : 2), 0, 8));
    return static_cast<int>(letter) - static_cast<int>(scale.find('A')) + accidental + 12 * (octave - 4);
}

} // namespace broadside::audio
