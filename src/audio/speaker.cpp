#include "audio/speaker.hpp"

#include <SDL.h>
#include <SDL_mixer.h>

namespace broadside::audio {
namespace {

/// About 21 ms. Waking the sound thread costs as much as a quarter of the mixing, so fewer, longer buffers are cheaper.
constexpr int buffer_frames = 8 * block_frames;

template <void (Mixer::*Stage)(std::span<float>)>
void SDLCALL run_stage(void* mixer, Uint8* stream, int bytes) {
    (static_cast<Mixer*>(mixer)->*Stage)(
        {reinterpret_cast<float*>(stream), static_cast<std::size_t>(bytes) / sizeof(float)});
}

} // namespace

Speaker::Speaker(Mixer& mixer) : started_(SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
    // No changes are allowed, so SDL converts for any device that wants another format.
    playing_ = started_ && Mix_OpenAudioDevice(sample_rate, AUDIO_F32SYS, 2, buffer_frames, nullptr, 0) == 0;
    if (playing_) {
        Mix_SetPostMix(run_stage<&Mixer::add_effects_and_limit>, &mixer);
        Mix_HookMusic(run_stage<&Mixer::add_music>, &mixer);
    }
}

Speaker::~Speaker() {
    if (playing_) {
        Mix_HookMusic(nullptr, nullptr);
        Mix_SetPostMix(nullptr, nullptr);
        Mix_CloseAudio();
        Mix_Quit();
    }
    if (started_) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
}

} // namespace broadside::audio
