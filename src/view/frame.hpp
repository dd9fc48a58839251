#pragma once

#include "core/geometry.hpp"
#include "view/gfx/rect.hpp"
#include "wire/ids.hpp"
#include "world/readout.hpp"

#include <optional>
#include <span>
#include <string_view>

namespace broadside::view {

/// Someone at this screen who steers a ship.
struct Player {
    wire::ShipId ship{};
    world::Readout readout;
    std::string_view use_key; ///< The label of the control that uses a pickup, shown beside it.
};

/// Where to look when nobody at this screen has a ship. With neither part given, the camera finds the action.
struct Watch {
    wire::ShipId follow = wire::ShipId::none;
    std::optional<Vec> roam; ///< The middle of the picture.
};

/// What one picture of a battle is to show.
struct Frame {
    std::span<const Player> players; ///< Up to four. They share a sea that fits the screen, and split a larger one.
    Watch watch;
    float blend = 1;      ///< From 0, the tick before the last one observed, to 1, the last one.
    bool hud = true;      ///< Off leaves only the sea and the ships, as behind the title.
    bool pennants = true; ///< The badge above each ship.
    bool banners = true;  ///< The countdown, the round's result and the like.
    bool shake = true;
    bool flash = true;
    int footer = 0; ///< Rows at the bottom that the HUD leaves to the caller, as for a replay's timeline.
    std::span<const Rect> prompts; ///< Up to four areas that the caller will cover, which markers and labels avoid.
};

} // namespace broadside::view
