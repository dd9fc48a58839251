#pragma once

#include "app/cli/console.hpp"
#include "app/lan_link.hpp"
#include "app/storage/recorder.hpp"
#include "match/lan_game.hpp"
#include "match/local_match.hpp"

// Each plays one match to its end with no window or sound, and gives its timeline.

namespace broadside::app {

/// As fast as it can.
std::shared_ptr<const match::Timeline> play_headless(match::LocalMatch& match, Recorder& recorder,
                                                     const Console& console);

/// In real time. Throws, naming the cause, if the game is full, never answers or closes, or we are told to stop.
std::shared_ptr<const match::Timeline> play_headless(match::LanOptions options, Link& link, Recorder& recorder,
                                                     const Console& console);

} // namespace broadside::app
