#pragma once

#include "audio/song.hpp"

namespace broadside::audio {

/// Plays songs note by note, so that what is ringing at the end of a loop rings on into its start.
class Band {
public:
    /// Lets the notes that are sounding fade, and starts the song, if there is one.
    void play(const Song* song);
    void add_to(StereoBlock& out);

private:
    struct Player {
        Voice voice;
        bool echoes = false;
    };

    void start_due_notes();
    void add_echo(StereoBlock& out, const StereoBlock& source);

    const Song* song_ = nullptr;
    double step_ = 0;
    std::size_t next_note_ = 0;
    FixedList<Player, 24> players_;
    std::uint64_t started_ = 0;

    /// A little over a quarter of a second.
    std::array<StereoBlock, 105> echo_{};
    std::size_t echo_place_ = 0;
};

} // namespace broadside::audio
