#include "audio/audio.hpp"
#include "audio/fight.hpp"
#include "audio/recording.hpp"
#include "support/catch.hpp"

#include <SDL.h>

#include <filesystem>
#include <fstream>
#include <random>

namespace broadside::audio {
namespace {

/// What SDL2_mixer sends to the device in some ticks of a fight, with a sound driver that writes to a file.
Recording capture_fight(int ticks) {
    const auto file = std::filesystem::temp_directory_path() / ("broadside-" + std::to_string(std::random_device{}()));
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", file.string().c_str(), 1);
    SDL_setenv("SDL_DISKAUDIODELAY", "1", 1);
    const auto ticks_written = [&] {
        std::error_code error;
        const std::uintmax_t bytes = std::filesystem::file_size(file, error);
        return error ? 0 : static_cast<int>(bytes / (2 * sizeof(float)) * wire::ticks_per_second / sample_rate);
    };
    {
        Fight fight;
        Audio audio;
        audio.set_volumes(100, 100);
        audio.play(Music::battle);
        audio.open();
        // The file is the clock, so the capture is in step however fast it runs.
        const std::uint64_t deadline = SDL_GetTicks64() + 120'000;
        while (fight.match.shown().tick < ticks && SDL_GetTicks64() < deadline) {
            if (fight.match.shown().tick < ticks_written()) {
                fight.advance();
                audio.observe(fight.setup, fight.match.shown(), fight.match.events(), fight.scene);
            } else {
                SDL_Delay(1);
            }
        }
    }
    Recording recording{std::vector<float>(std::filesystem::file_size(file) / sizeof(float))};
    std::ifstream(file, std::ios::binary)
        .read(reinterpret_cast<char*>(recording.samples.data()), std::ssize(recording.samples) * 4);
    std::filesystem::remove(file);
    return recording;
}

} // namespace

TEST_CASE("The mix that reaches the device in a four-ship fight never clips or drops out") {
    const Recording recording = capture_fight(wire::seconds(20));
    REQUIRE(recording.seconds() >= 20);
    CHECK(recording.peak() > 0.5F);
    CHECK(recording.peak() < ceiling + 1e-4F);
    for (int tenth = 100; tenth < 200; ++tenth) {
        REQUIRE(recording.part(tenth * 0.1, (tenth + 1) * 0.1).level(0) > 0.01);
    }
}

TEST_CASE_METHOD(Fight, "With no sound device, the game plays silently") {
    SDL_setenv("SDL_AUDIODRIVER", "no such driver", 1);
    {
        Audio audio;
        audio.play(Cue::confirm);
        audio.open();
        audio.play(Music::battle);
        while (!match.shown().finished()) {
            advance();
            audio.observe(setup, match.shown(), match.events(), scene);
        }
    }
    CHECK(match.shown().tick == wire::seconds(60));
    CHECK(SDL_WasInit(SDL_INIT_AUDIO) == 0);
}

} // namespace broadside::audio
