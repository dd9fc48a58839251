#pragma once

#include "world/events.hpp"
#include "world/world.hpp"

namespace broadside::world {

World initial_world(const Setup& setup);

/// Runs tick `world.tick`, and appends what happened to `events`. A finished world only counts the tick.
void step(const Setup& setup, World& world, wire::TickMessages messages, Events& events);

/// The UPDATE that a ship would send next if it held its speed and its turn; empty if it would not move.
std::optional<wire::Update> carry_forward(const World& world, ShipId id);

} // namespace broadside::world
