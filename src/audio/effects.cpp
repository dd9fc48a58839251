#include "audio/effects.hpp"

namespace broadside::audio {
namespace {

/// More of one sound at once adds only mud.
constexpr int most_of_a_kind = 4;

} // namespace

void Effects::obey(const Order& order) {
    const bool lasting = order.playing.hold > 0;
    const auto alike = [&](const Channel& channel) {
        return channel.voice.sound() == order.playing.sound && !channel.voice.is_cut() &&
               channel.voice.held() == lasting;
    };
    for (Channel& channel : channels_) {
        if (lasting && alike(channel) && channel.source == order.source) {
            channel.voice.renew(order.playing);
            return;
        }
    }
    // Twins that start together, as when a shell breaks three cells of wall, would only be one loud sound.
    const auto twin = [&](const Channel& channel) {
        return alike(channel) && channel.voice.about_to_play(order.playing.balance);
    };
    if (!lasting && std::ranges::any_of(channels_, twin)) {
        return;
    }
    if (std::ranges::count_if(channels_, alike) >= most_of_a_kind) {
        if (lasting) {
            return;
        }
        std::ranges::find_if(channels_, alike)->voice.cut();
    }
    channels_.push_back({Voice(order.playing, started_++), order.source});
}

void Effects::add_to(StereoBlock& out) {
    for (Channel& channel : channels_) {
        channel.voice.add_to(out);
    }
    channels_.erase_if([](const Channel& channel) { return channel.voice.finished(); });
}

} // namespace broadside::audio
