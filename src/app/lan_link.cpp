#include "app/lan_link.hpp"

namespace broadside::app {

wire::Network UdpLink::surroundings() {
    socket_.refresh_network();
    return socket_.network();
}

void receive_into(match::LanGame& game, Link& link, session::Microseconds now) {
    if (const session::Stage stage = game.view().stage;
        stage != session::Stage::playing && stage != session::Stage::watching) {
        game.node().set_network(link.surroundings());
    }
    game.receive(now, link.receive());
}

void leave_game(match::LanGame& game, Link& link) {
    game.node().leave();
    link.send(game.flush());
}

} // namespace broadside::app
