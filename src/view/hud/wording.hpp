#pragma once

#include "view/gfx/palette.hpp"
#include "world/readout.hpp"
#include "world/world.hpp"

#include <optional>
#include <string>

// What the HUD says, apart from how it is drawn.

namespace broadside::view {

struct Notice {
    std::string headline;
    std::string detail;
    Colour colour = Colour::white;
    bool urgent = false; ///< Worth saying at the ship herself, where her captain is looking.
};

/// The words between two names in the kill feed, or after one if no other ship earned the sinking.
std::string_view deed_of(const world::Sinking& sinking);

/// What sank a ship, told to her captain, and what happens next.
Notice why_sunk(const world::Setup& setup, const world::World& world, wire::ShipId ship);

/// The countdown, the storm's warning, or how the round or the match ended; nothing in the thick of a battle.
std::optional<Notice> announcement(const world::Setup& setup, const world::World& world);

/// The worst thing that is wrong with a ship afloat, and what to do about it.
std::optional<Notice> trouble_of(const world::World& world, wire::ShipId ship, const world::Readout& readout);

/// Why the guns cannot fire at the locked ship; empty if they can.
std::string_view why_no_shot(const world::Readout& readout);

} // namespace broadside::view
