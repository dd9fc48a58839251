#include "audio/band.hpp"

namespace broadside::audio {
namespace {

constexpr float echo_level = 0.3F;
constexpr double pause_between_songs = 0.2;

} // namespace

void Band::play(const Song* song) {
    for (Player& player : players_) {
        player.voice.cut();
    }
    song_ = song;
    step_ = song ? -pause_between_songs / song->step_seconds : 0;
    next_note_ = 0;
}

void Band::add_to(StereoBlock& out) {
    if (song_) {
        start_due_notes();
    }
    StereoBlock echoing;
    for (Player& player : players_) {
        player.voice.add_to(player.echoes ? echoing : out);
    }
    players_.erase_if([](const Player& player) { return player.voice.finished(); });
    add_echo(out, echoing);
}

void Band::start_due_notes() {
    const std::vector<Note>& notes = song_->notes;
    if (step_ >= song_->steps && song_->loop_step) {
        step_ -= song_->steps - *song_->loop_step;
        next_note_ = static_cast<std::size_t>(std::ranges::lower_bound(notes, *song_->loop_step, {}, &Note::step) -
                                              notes.begin());
    }
    for (; next_note_ < notes.size() && notes[next_note_].step <= step_; ++next_note_) {
        players_.push_back({Voice(notes[next_note_].playing, started_++), notes[next_note_].echoes});
    }
    step_ += block_seconds / song_->step_seconds;
}

/// Each echo comes from the other side.
void Band::add_echo(StereoBlock& out, const StereoBlock& source) {
    StereoBlock& delayed = echo_[echo_place_];
    echo_place_ = (echo_place_ + 1) % echo_.size();
    for (std::size_t i = 0; i < block_frames; ++i) {
        const float left = source.left[i] + delayed.right[i];
        const float right = source.right[i] + delayed.left[i];
        out.left[i] += left;
        out.right[i] += right;
        delayed.left[i] = left * echo_level + inaudible;
        delayed.right[i] = right * echo_level + inaudible;
    }
}

} // namespace broadside::audio
