#pragma once

#include "app/settings/settings.hpp"
#include "app/shell/screen_stack.hpp"
#include "app/shell/ticker.hpp"
#include "app/ui/toasts.hpp"
#include "core/random.hpp"

namespace broadside::match {
class Timeline;
}

namespace broadside::app {

class Network;
class Recorder;

/// What all screens share.
struct Context {
    /// A change to the values takes effect on the next frame. They are saved on quitting, if not before.
    SettingsFile settings;
    input::Devices devices;
    audio::Audio audio;
    Toasts toasts;
    Recorder& recorder;
    Network& network;
    /// For new seas and LAN ids.
    Random random;
    /// The last match played or watched, or null.
    std::shared_ptr<const match::Timeline> last_match;

    Microseconds now = 0;
    /// How many ticks this frame runs.
    int ticks_due = 0;
    /// Ticks since launch, for things that blink and bob.
    wire::Tick age = 0;
    /// How far this frame is from the last tick to the next, from 0 to 1.
    float blend = 1;
    /// Nothing is seen or heard.
    bool minimised = false;
    /// Set it to call back a player who has turned to another window.
    bool wants_attention = false;

    /// Last, so that screens are destroyed before what they use.
    ScreenStack screens;

    template <class Page, class... Arguments>
    void open(Arguments&&... arguments) {
        screens.push(std::make_unique<Page>(*this, std::forward<Arguments>(arguments)...));
    }
};

} // namespace broadside::app
