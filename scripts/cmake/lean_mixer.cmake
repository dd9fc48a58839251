# The game synthesises all its sound, yet a shared SDL2_mixer loads 17 codec libraries: 5 ms and 4 MiB at every launch.
# Linking the static one, with each codec's entry pointed at the built-in WAV reader, leaves them all out. That rests on
# the mixer's own symbol names, so it is used only where a trial program shows that it works.

add_library(mixer INTERFACE)

find_library(STATIC_MIXER libSDL2_mixer.a)
if(STATIC_MIXER AND CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CROSSCOMPILING)
  set(codecs FLAC FLUIDSYNTH MODPLUG MPG123 OGG Opus TIMIDITY)
  list(TRANSFORM codecs REPLACE "(.+)" "-Wl,--defsym=Mix_MusicInterface_\\1=Mix_MusicInterface_WAV")
  set(CMAKE_REQUIRED_LINK_OPTIONS -Wl,-uMix_MusicInterface_WAV ${codecs})
  set(CMAKE_REQUIRED_LIBRARIES ${STATIC_MIXER} SDL2::SDL2)
  include(CheckCXXSourceRuns)
  check_cxx_source_runs([[
    #include <SDL_mixer.h>
    int main() {
      SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
      const int status = Mix_OpenAudio(44100, AUDIO_S16SYS, 2, 512);
      Mix_CloseAudio();
      return status;
    }]] LEAN_MIXER_WORKS)
endif()

if(LEAN_MIXER_WORKS)
  target_link_options(mixer INTERFACE ${CMAKE_REQUIRED_LINK_OPTIONS})
  target_link_libraries(mixer INTERFACE ${CMAKE_REQUIRED_LIBRARIES})
else()
  target_link_libraries(mixer INTERFACE SDL2_mixer::SDL2_mixer SDL2::SDL2)
endif()
unset(CMAKE_REQUIRED_LINK_OPTIONS)
unset(CMAKE_REQUIRED_LIBRARIES)
