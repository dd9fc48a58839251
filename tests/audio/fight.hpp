#pragma once

#include "audio/scene.hpp"
#include "support/bot_match.hpp"

namespace broadside::audio {

inline constexpr Vec sea_middle{pixels(320), pixels(180)};

/// Four bots on a small sea, all of it in view, and every ship's instruments heard.
struct Fight {
    Fight() { scene.listeners.push_back({sea_middle}); }

    void advance() {
        match.advance({});
        scene.own_ships.clear();
        for (const wire::ShipId ship : setup.ships()) {
            scene.own_ships.push_back({ship, match.readout(ship)});
        }
    }

    match::LocalMatch match{make_setup(testing::deathmatch_plan(60), {})};
    const world::Setup& setup = match.timeline()->setup();
    Scene scene;
};

} // namespace broadside::audio
