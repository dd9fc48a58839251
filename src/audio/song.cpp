#include "audio/song.hpp"

#include "audio/phrase.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace broadside::audio {
namespace {

/// A note is let go this many steps early, so that the next is heard to start.
constexpr float breath_steps = 0.3F;
/// The track whose notes the others pick out by number.
constexpr std::string_view chord_track = "chords";

struct Track {
    /// Null for drums, whose notes are the names of sounds.
    const Sound* instrument = nullptr;
    Balance balance;
    int semitones = 0;
    bool echoes = false;
};

template <class Value>
using ByName = std::map<std::string_view, Value>;

/// Each track's phrase. The shorter ones repeat to fill the longest.
using Part = ByName<Phrase>;

template <class Value>
const Value& look_up(const ByName<Value>& table, std::string_view kind, std::string_view name) {
    const auto found = table.find(name);
    if (found == table.end()) {
        throw std::runtime_error(fmt::format("there is no {} {:?}", kind, name));
    }
    return found->second;
}

/// Counts up through the chord from 1, and on into the octaves above.
int chord_note(const Part& part, int step, std::string_view number) {
    const std::vector<std::string_view>& chord = look_up(part, "line of", chord_track).at(step).notes;
    if (chord.empty()) {
        throw std::runtime_error("a note is picked from the chords while they rest");
    }
    const auto index = static_cast<std::size_t>(number_in(number, 1, 9)) - 1;
    return semitones_of(chord[index % chord.size()]) + 12 * static_cast<int>(index / chord.size());
}

class SongReader {
public:
    explicit SongReader(const SoundBank& instruments) : instruments_(instruments) {}

    void read_line(Words& words) {
        const std::string_view first = words.next();
        if (first == "time") {
            read_time(words);
        } else if (steps_per_bar_ == 0) {
            throw std::runtime_error("a song starts with its \"time\"");
        } else if (first == "track") {
            read_track(words);
        } else if (first == "part") {
            read_part(words);
        } else if (first == "play" || first == "loop") {
            if (first == "loop") {
                song_.loop_step = song_.steps;
            }
            read_order(words);
        } else if (part_) {
            look_up(tracks_, "track", first);
            (*part_)[first] = read_phrase(words, steps_per_bar_);
        } else {
            throw std::runtime_error("notes must follow a \"part\" line");
        }
    }

    Song finish() {
        std::ranges::sort(song_.notes, {}, &Note::step);
        song_.notes.shrink_to_fit();
        return std::move(song_);
    }

private:
    void read_time(Words& words) {
        if (steps_per_bar_ != 0) {
            throw std::runtime_error("a song has only one \"time\"");
        }
        const float bars_a_minute = words.number(5, 120);
        steps_per_bar_ = static_cast<int>(words.number(1, 64));
        song_.step_seconds = 60 / bars_a_minute / static_cast<float>(steps_per_bar_);
    }

    void read_track(Words& words) {
        Track& track = tracks_[words.next()];
        const std::string_view instrument = words.next();
        track.instrument = instrument == "drums" ? nullptr : &instruments_.named(instrument);
        const float level = words.number(0, 4);
        track.balance = panned(level, words.number(-1, 1));
        track.semitones = 12 * static_cast<int>(words.number(-3, 3));
        track.echoes = words.take("echo");
    }

    /// A second name is a part to start from.
    void read_part(Words& words) {
        const std::string_view name = words.next();
        Part part = words.done() ? Part() : look_up(parts_, "part", words.next());
        part_ = &(parts_[name] = std::move(part));
    }

    void read_order(Words& words) {
        do {
            append(look_up(parts_, "part", words.next()));
        } while (!words.done());
    }

    void append(const Part& part) {
        int steps = steps_per_bar_;
        for (const auto& [name, phrase] : part) {
            steps = std::max(steps, phrase.steps);
        }
        for (const auto& [name, phrase] : part) {
            for (int step = 0; step < steps; step += phrase.at(step).length) {
                append_beat(part, tracks_.at(name), step, phrase.at(step));
            }
        }
        song_.steps += steps;
    }

    void append_beat(const Part& part, const Track& track, int step, const Beat& beat) {
        for (const std::string_view note : beat.notes) {
            Playing playing{.sound = track.instrument ? track.instrument : &instruments_.named(note),
                            .balance = track.balance,
                            .hold = (static_cast<float>(beat.length) - breath_steps) * song_.step_seconds};
            if (track.instrument) {
                const int semitones = note.size() == 1 ? chord_note(part, step, note) : semitones_of(note);
                playing.pitch = std::exp2(static_cast<float>(semitones + track.semitones) / 12);
            }
            song_.notes.push_back({song_.steps + step, playing, track.echoes});
        }
    }

    const SoundBank& instruments_;
    int steps_per_bar_ = 0;
    ByName<Track> tracks_;
    ByName<Part> parts_;
    Part* part_ = nullptr;
    Song song_;
};

} // namespace

Song read_song(std::string_view file_name, std::string_view text, const SoundBank& instruments) {
    SongReader reader(instruments);
    read_words(file_name, text, [&](Words& words) { reader.read_line(words); });
    return reader.finish();
}

} // namespace broadside::audio
