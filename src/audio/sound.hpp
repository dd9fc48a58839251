#pragma once

#include "core/fixed_list.hpp"

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

namespace broadside::audio {

inline constexpr float highest_hertz = 20000;

enum class Wave : std::uint8_t { pulse, saw, triangle, sine, noise, crackle };

/// A frequency in hertz that slides from one value to another.
struct Sweep {
    float from = 0;
    float to = 0;
};

struct Wobble {
    float depth = 0;
    float hertz = 0;
};

/// One oscillator, with its filters and envelope. Times are in seconds.
struct Layer {
    Wave wave{};
    Sweep pitch{440, 440};
    Sweep low_pass{highest_hertz, highest_hertz};
    float high_pass = 0; ///< 0 for none.
    float duty = 0.5F;
    float level = 0.5F;

    float delay = 0;
    float attack = 0.002F;
    float fall = 0.2F;
    /// The share of the level that stays for as long as the sound is held. With none, the layer just dies away.
    float sustain = 0;
    float release = 0.05F;
    /// How long the sweeps take; 0 for the attack and fall together.
    float glide = 0;

    Wobble vibrato; ///< In semitones.
    Wobble tremolo; ///< As a share of the level.
};

inline constexpr std::size_t max_layers = 6;
using Sound = FixedList<Layer, max_layers>;

/// The sounds in one file, by name. docs/sound.md gives the format.
class SoundBank {
public:
    /// Throws, naming the line, if the text is wrong.
    SoundBank(std::string_view file_name, std::string_view text);

    /// Throws if there is none.
    [[nodiscard]] const Sound& named(std::string_view name) const;
    [[nodiscard]] const auto& all() const { return sounds_; }

private:
    std::map<std::string, Sound, std::less<>> sounds_;
};

} // namespace broadside::audio
