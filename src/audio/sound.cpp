#include "audio/sound.hpp"

#include "audio/words.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace broadside::audio {
namespace {

constexpr std::array<std::string_view, 6> wave_names{"pulse", "saw", "triangle", "sine", "noise", "crackle"};
constexpr float longest_seconds = 10;

struct LayerNumber {
    std::string_view name;
    float Layer::* field;
    float least;
    float most;
};

constexpr auto layer_numbers = std::to_array<LayerNumber>({
    {"high", &Layer::high_pass, 1, highest_hertz},
    {"duty", &Layer::duty, 0.05F, 0.95F},
    {"level", &Layer::level, 0, 4},
    {"delay", &Layer::delay, 0, longest_seconds},
    {"attack", &Layer::attack, 0.001F, longest_seconds},
    {"fall", &Layer::fall, 0.01F, longest_seconds},
    {"sustain", &Layer::sustain, 0, 1},
    {"release", &Layer::release, 0.01F, longest_seconds},
    {"glide", &Layer::glide, 0.01F, longest_seconds},
});

Sweep read_sweep(std::string_view word) {
    const std::size_t arrow = word.find('>');
    const float from = number_in(word.substr(0, arrow), 1, highest_hertz);
    return {from, arrow == std::string_view::npos ? from : number_in(word.substr(arrow + 1), 1, highest_hertz)};
}

Wobble read_wobble(Words& words, float deepest) {
    const float depth = words.number(0, deepest);
    return {depth, words.number(0, 100)};
}

void read_layer_setting(Words& words, Layer& layer) {
    const std::string_view key = words.next();
    if (const auto number = std::ranges::find(layer_numbers, key, &LayerNumber::name); number != layer_numbers.end()) {
        layer.*number->field = words.number(number->least, number->most);
    } else if (key == "pitch") {
        layer.pitch = read_sweep(words.next());
    } else if (key == "low") {
        layer.low_pass = read_sweep(words.next());
    } else if (key == "vibrato") {
        layer.vibrato = read_wobble(words, 12);
    } else if (key == "tremolo") {
        layer.tremolo = read_wobble(words, 1);
    } else {
        throw std::runtime_error(fmt::format("a layer has no setting {:?}", key));
    }
}

Layer read_layer(std::string_view wave_name, Words& words) {
    const auto wave = std::ranges::find(wave_names, wave_name);
    if (wave == wave_names.end()) {
        throw std::runtime_error(fmt::format("{:?} is not a wave", wave_name));
    }
    Layer layer{.wave = static_cast<Wave>(wave - wave_names.begin())};
    while (!words.done()) {
        read_layer_setting(words, layer);
    }
    return layer;
}

} // namespace

SoundBank::SoundBank(std::string_view file_name, std::string_view text) {
    Sound* sound = nullptr;
    read_words(file_name, text, [&](Words& words) {
        const std::string_view first = words.next();
        if (first == "sound") {
            const auto [entry, is_new] = sounds_.try_emplace(std::string(words.next()));
            if (!is_new) {
                throw std::runtime_error(fmt::format("there is a sound {:?} already", entry->first));
            }
            sound = &entry->second;
        } else if (!sound || !sound->push_back(read_layer(first, words))) {
            throw std::runtime_error(fmt::format("up to {} layers must follow a \"sound\" line", max_layers));
        }
    });
}

const Sound& SoundBank::named(std::string_view name) const {
    const auto found = sounds_.find(name);
    if (found == sounds_.end()) {
        throw std::runtime_error(fmt::format("there is no sound {:?}", name));
    }
    return found->second;
}

} // namespace broadside::audio
