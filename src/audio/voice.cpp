#include "audio/voice.hpp"

#include "core/random.hpp"

namespace broadside::audio {
namespace {

constexpr float balance_lag = 0.02F;
/// An engine takes a moment to answer the telegraph.
constexpr float pitch_lag = 0.35F;

} // namespace

Voice::Voice(const Playing& playing, std::uint64_t seed)
    : goal_(playing), balance_(playing.balance), pitch_(playing.pitch) {
    Random random(seed);
    for (const Layer& layer : *playing.sound) {
        tones_.push_back({layer, static_cast<std::uint32_t>(random.next())});
    }
}

void Voice::cut() {
    cut_ = true;
    goal_.balance = {};
    goal_.hold = 0;
}

void Voice::add_to(StereoBlock& out) {
    pitch_ = eased(pitch_, goal_.pitch, pitch_lag);
    Block mono{};
    for (Tone& tone : tones_) {
        tone.add_to(mono, pitch_, held());
    }
    goal_.hold -= block_seconds;

    const Balance next{eased(balance_.left, goal_.balance.left, balance_lag),
                       eased(balance_.right, goal_.balance.right, balance_lag)};
    add_ramped(out.left, mono, balance_.left, next.left);
    add_ramped(out.right, mono, balance_.right, next.right);
    balance_ = next;
    begun_ = true;
}

bool Voice::about_to_play(Balance there) const {
    constexpr float same_place = 0.1F;
    return !begun_ && std::hypot(there.left - balance_.left, there.right - balance_.right) < same_place;
}

bool Voice::finished() const {
    return (cut_ && balance_.left == 0 && balance_.right == 0) || std::ranges::all_of(tones_, &Tone::finished);
}

} // namespace broadside::audio
