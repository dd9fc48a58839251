#include "app/lan_link.hpp"

namespace broadside::app {

void receive_into(match::LanGame& game, udp::Socket& socket, session::Microseconds now) {
    if (const session::Stage stage = game.view().stage;
        stage != session::Stage::playing && stage != session::Stage::watching) {
        socket.refresh_network();
        game.node().set_network(socket.network());
    }
    game.receive(now, socket.receive());
}

void leave_game(match::LanGame& game, udp::Socket& socket) {
    game.node().leave();
    socket.send(game.flush());
}

} // namespace broadside::app
