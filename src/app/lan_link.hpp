#pragma once

#include "match/lan_game.hpp"
#include "udp/socket.hpp"

// What passes between a LAN game and its socket, with a window or without.

namespace broadside::app {

/// Gives the game the time, what has arrived, and any change in this computer's adapters.
void receive_into(match::LanGame& game, udp::Socket& socket, session::Microseconds now);

/// Says goodbye, unless the game is closed already.
void leave_game(match::LanGame& game, udp::Socket& socket);

} // namespace broadside::app
