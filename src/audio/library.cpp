#include "audio/library.hpp"

#include "assets/assets.hpp"

namespace broadside::audio {
namespace {

SoundBank built_in_bank(std::string_view path) {
    return {path, assets::file(path)};
}

Song built_in_song(std::string_view path, const SoundBank& instruments) {
    return read_song(path, assets::file(path), instruments);
}

} // namespace

Library::Library()
    : effects_(built_in_bank("sounds/effects.txt")), instruments_(built_in_bank("music/instruments.txt")),
      songs_{built_in_song("music/title.txt", instruments_), built_in_song("music/battle.txt", instruments_),
             built_in_song("music/victory.txt", instruments_)} {}

const Sound& Library::sound(Cue cue) const {
    constexpr std::array names{"menu-move", "menu-confirm", "menu-back", "menu-refuse", "menu-join", "menu-leave"};
    return effects_.named(names.at(static_cast<std::size_t>(cue)));
}

const Song* Library::song(Music music) const {
    return music == Music::none ? nullptr : &songs_.at(static_cast<std::size_t>(music) - 1);
}

} // namespace broadside::audio
