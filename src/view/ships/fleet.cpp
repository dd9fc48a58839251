#include "view/ships/fleet.hpp"

#include "world/seamanship.hpp"

namespace broadside::view {
namespace {

/// The world has no event for a grounding, which does no damage, so the picture looks for itself.
std::optional<Shore> shore_beside(const world::Setup& setup, const world::World& world, wire::ShipId id) {
    if (!world.ship(id).afloat()) {
        return std::nullopt;
    }
    const world::Keel keel = world::keel_of(setup.hull(id), world.ship(id).pose);
    const auto contact = sea::contact(*setup.chart, world.breaches, {keel.stern, keel.bow, keel.radius + pixels(1)},
                                      world::draught_of(setup.class_rules(id)));
    if (!contact) {
        return std::nullopt;
    }
    const Spot seaward = unit(spot_of(contact->push));
    return Shore{contact->cell, spot_of(contact->point) - seaward * in_pixels(keel.radius), seaward};
}

} // namespace

void Fleet::observe(const world::Setup& setup, const world::World& world, std::span<const world::Event> events) {
    for (const wire::ShipId id : setup.ships()) {
        Vessel& vessel = vessels_[wire::index_of(id)];
        vessel.observe(world.ship(id), world.tick);
        vessel.touch(shore_beside(setup, world, id), world.tick);
        for (const world::Event& event : events) {
            if (event.ship == id) {
                vessel.feel(event, world.tick - 1);
            }
        }
    }
}

} // namespace broadside::view
