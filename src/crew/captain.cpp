#include "crew/captain.hpp"

namespace broadside::crew {

void Captain::act(const world::Setup& setup, const world::World& predicted, const world::World& confirmed,
                  const Controls& controls, wire::PlayMessages& out) {
    // Until the last owner's messages are all confirmed, the ship's place and reloads are only a guess.
    took_over_ = took_over_.value_or(predicted.tick);
    if (confirmed.tick < *took_over_ || predicted.finished()) {
        return;
    }
    const Aboard aboard{setup, predicted, ship_};
    if (aboard.ship.life != life_) {
        life_ = aboard.ship.life;
        helm_ = {};
        fire_control_ = {};
    }
    const world::Ship& known = confirmed.ship(ship_);
    if (aboard.ship.afloat()) {
        command(aboard, controls, out);
        return;
    }
    readout_ = {.telegraph = Telegraph::stop};
    if (aboard.ship.state == world::ShipState::sunk && known.state == world::ShipState::sunk && known.life == life_) {
        out.emplace_back(wire::Goodbye{ship_});
    }
}

void Captain::command(const Aboard& aboard, const Controls& controls, wire::PlayMessages& out) {
    helm_.take_orders(aboard.rules, controls);
    world::Pose pose = aboard.ship.pose;
    if (aboard.world.under_way()) {
        pose = helm_.sail(aboard, fend_off(aboard));
    }
    if (pose != aboard.ship.pose) {
        out.emplace_back(world::update_for(ship_, pose));
    }
    readout_.telegraph = helm_.telegraph();
    readout_.rudder = helm_.rudder();
    readout_.aground = helm_.aground();

    fire_control_.track(aboard, controls, helm_.heel(), readout_);
    if (readout_.lock != aboard.ship.lock) {
        out.emplace_back(wire::Lock{ship_, readout_.lock});
    }
    if (aboard.world.phase == world::Phase::battle) {
        fire_control_.fire(aboard, pose, controls, readout_, out);
        if (controls.use_pickup && aboard.ship.held != world::Pickup::none) {
            out.emplace_back(wire::Use{ship_});
        }
    }
}

} // namespace broadside::crew
