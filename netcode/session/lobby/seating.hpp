#pragma once

#include "session/lobby/lobby.hpp"

namespace broadside::session {

// The rules of who sits where.

/// The ship of that computer's player, or none.
wire::ShipId ship_of(const Roster& roster, NodeId node, std::uint8_t couch);

/// The lowest ship of any of that computer's players, or none.
wire::ShipId first_ship_of(const Roster& roster, NodeId node);

/// That player's entry, seated or queueing, if there is one.
Seat* find_entry(Roster& roster, NodeId node, std::uint8_t couch);

/// Removes that computer's players from `couch` on. Those behind move up. False if there were none.
bool unseat(Roster& roster, NodeId node, std::size_t couch = 0);

/// Adds to the queue at `position`. False if the queue is full, or the roster has that player already.
bool enqueue(Roster& roster, const Seat& applicant, std::size_t position);

/// Whether the head of the queue can have a seat: a free one, or that of someone who lost the last match.
bool queue_can_move(const Roster& roster);

/// Seats the applicant if it is their turn, and gives their ship, or none. Harmless twice.
wire::ShipId seat_if_due(Roster& roster, const Seat& applicant);

} // namespace broadside::session
