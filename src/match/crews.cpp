#include "match/crews.hpp"

#include <algorithm>

namespace broadside::match {

void Crews::steer(const world::Setup& setup, wire::ShipId ship, const world::World& predicted,
                  const world::World& confirmed, const std::optional<crew::Controls>& controls,
                  wire::PlayMessages& out) {
    std::optional<Crew>& crew = crews_[wire::index_of(ship)];
    if (!crew) {
        crew.emplace(Crew{crew::Captain(ship)});
    }
    if (!controls && !crew->bot) {
        crew->bot.emplace(setup, ship, setup.seat(ship).bot.value_or(stand_in_));
    }
    const crew::Controls orders = controls ? *controls : crew->bot->think(setup, predicted, crew->captain);
    crew->captain.act(setup, predicted, confirmed, orders, out);
}

world::Readout Crews::readout(wire::ShipId ship) const {
    const std::optional<Crew>& crew = crews_[wire::index_of(ship)];
    return crew ? crew->captain.readout() : world::Readout{};
}

std::optional<crew::Controls> controls_for(wire::ShipId ship, std::span<const wire::ShipId> player_ships,
                                           std::span<const crew::Controls> players) {
    const auto found = std::find(player_ships.begin(), player_ships.end(), ship);
    if (found == player_ships.end()) {
        return std::nullopt;
    }
    const auto player = static_cast<std::size_t>(found - player_ships.begin());
    return player < players.size() ? players[player] : crew::Controls{};
}

} // namespace broadside::match
