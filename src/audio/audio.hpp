#pragma once

#include "audio/scene.hpp"

#include <memory>
#include <span>

namespace broadside::world {
struct Setup;
struct World;
struct Event;
} // namespace broadside::world

namespace broadside::audio {

/// Sounds that belong to the screens, and to no place on the sea.
enum class Cue : std::uint8_t { move, confirm, back, refuse, join, leave };

/// `victory` plays once; the others loop.
enum class Music : std::uint8_t { none, title, battle, victory };

/// The game's sound. Every call is quick, and is harmless before `open` or with no sound device.
class Audio {
public:
    Audio();
    ~Audio();

    /// Opens the device in the background. Call it after the first picture, once SDL's other parts are started.
    void open();

    /// In percent. With both at 0, sound takes next to no processor time.
    void set_volumes(int effects, int music);

    void play(Cue cue);
    /// Fades to that music, unless it is the one last asked for.
    void play(Music music);

    /// Call it once a tick with that tick's new events. Engines and fires fade out by themselves when the calls stop.
    void observe(const world::Setup& setup, const world::World& world, std::span<const world::Event> events,
                 const Scene& scene);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace broadside::audio
