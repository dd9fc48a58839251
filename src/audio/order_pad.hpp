#pragma once

#include "audio/effects.hpp"
#include "audio/scene.hpp"

namespace broadside::audio {

/// Gathers one tick's orders, for sounds by their names in `bank`.
struct OrderPad {
    void once(std::string_view name, Heard heard, float pitch = 1) { add(name, heard, pitch, 0, 0); }

    /// Starts a long sound, or keeps it going.
    void keep(std::string_view name, SourceId source, Heard heard, float pitch = 1) {
        // It outlives its last order by this many seconds, which rides out a late frame.
        constexpr float lease = 0.2F;
        add(name, heard, pitch, lease, source);
    }

    void add(std::string_view name, Heard heard, float pitch, float hold, SourceId source) {
        constexpr float faintest_level = 0.03F;
        if (heard.level >= faintest_level) {
            orders.push_back({{&bank.named(name), panned(heard.level, heard.pan), pitch, hold}, source});
        }
    }

    const SoundBank& bank;
    Orders orders;
};

} // namespace broadside::audio
