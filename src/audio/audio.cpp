#include "audio/audio.hpp"

#include "audio/library.hpp"
#include "audio/soundscape.hpp"
#include "audio/speaker.hpp"

#include <SDL_log.h>
#include <SDL_thread.h>

#include <thread>

namespace broadside::audio {

struct Audio::State {
    /// Runs on the opening thread.
    void open() {
        try {
            library.emplace();
            speaker.emplace(mixer);
            const std::scoped_lock lock(music_mutex);
            mixer.set_song(library->song(music));
            playing = speaker->playing();
        } catch (const std::runtime_error& error) {
            SDL_LogError(SDL_LOG_CATEGORY_APPLICATION, "%s", error.what());
        }
        // SDL frees its error buffer by itself only for threads of its own making.
        SDL_TLSCleanup();
    }

    std::optional<Library> library;
    Mixer mixer;
    std::optional<Speaker> speaker;
    Soundscape soundscape;

    /// Until this is set, the library and the speaker belong to the opening thread.
    std::atomic<bool> playing = false;
    std::mutex music_mutex;
    Music music = Music::none;
    std::thread opening;
};

Audio::Audio() : state_(std::make_unique<State>()) {}

Audio::~Audio() {
    if (state_->opening.joinable()) {
        state_->opening.join();
    }
}

void Audio::open() {
    state_->opening = std::thread(&State::open, state_.get());
}

void Audio::set_volumes(int effects, int music) {
    state_->mixer.set_volumes(effects, music);
}

void Audio::play(Cue cue) {
    if (state_->playing) {
        Orders orders;
        orders.push_back({{&state_->library->sound(cue), panned(1, 0)}});
        state_->mixer.order(orders);
    }
}

void Audio::play(Music music) {
    const std::scoped_lock lock(state_->music_mutex);
    state_->music = music;
    if (state_->playing) {
        state_->mixer.set_song(state_->library->song(music));
    }
}

void Audio::observe(const world::Setup& setup, const world::World& world, std::span<const world::Event> events,
                    const Scene& scene) {
    if (state_->playing && state_->mixer.wants_effects()) {
        state_->mixer.order(state_->soundscape.hear(state_->library->effects(), {setup, world, scene}, events));
    }
}

} // namespace broadside::audio
