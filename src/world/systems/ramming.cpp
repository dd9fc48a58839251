#include "world/seamanship.hpp"
#include "world/systems/systems.hpp"

namespace broadside::world {
namespace {

std::optional<Contact> hulls_meet(const Context& context, ShipId a, ShipId b) {
    const Pose first = context.world.ship(a).pose;
    const Pose second = context.world.ship(b).pose;
    if (!within(first.position, second.position, 2 * max_hull_reach) || !context.world.ship(a).afloat() ||
        !is_live_foe(context.setup, context.world, a, b)) {
        return std::nullopt;
    }
    return contact_between(keel_of(context.setup.hull(a), first), keel_of(context.setup.hull(b), second));
}

/// False if the touch was too gentle to hurt.
bool collide(const Context& context, ShipId a, ShipId b, const Contact& contact) {
    World& world = context.world;
    const Distance depth = length(contact.escape);
    if (depth == 0) {
        return false;
    }
    const auto a_closing = static_cast<Speed>(-dot(world.ship(a).velocity, contact.escape) / depth);
    const auto b_closing = static_cast<Speed>(dot(world.ship(b).velocity, contact.escape) / depth);
    if (a_closing + b_closing < context.rules.ram_speed) {
        return false;
    }
    ++world.record(a_closing >= b_closing ? a : b).rams;
    const std::uint32_t count = key_of(world.record(a).rams + world.record(b).rams);
    const auto suffer = [&](ShipId victim, ShipId other, Vec shove) {
        const std::int32_t own_mass = context.setup.class_rules(victim).mass;
        const std::int32_t other_mass = context.setup.class_rules(other).mass;
        const Damage damage =
            context.rules.ram_damage * (a_closing + b_closing) * 2 * other_mass / (own_mass + other_mass);
        const auto key = static_cast<std::uint32_t>(count << 2 | wire::index_of(other));
        strike(context, victim, {other, Cause::ram, damage, contact.point, angle_of(shove), key});
    };
    suffer(a, b, contact.escape);
    suffer(b, a, -contact.escape);
    return true;
}

} // namespace

void ram(const Context& context) {
    World& world = context.world;
    std::size_t pair = 0;
    for (const ShipId a : context.setup.ships()) {
        for (const ShipId b : context.setup.ships().first(wire::index_of(a))) {
            Tick& next_ram = world.next_ram[pair++];
            if (world.tick < next_ram) {
                continue;
            }
            if (const auto contact = hulls_meet(context, a, b); contact && collide(context, a, b, *contact)) {
                next_ram = world.tick + context.rules.ram_cooldown;
            }
        }
    }
}

} // namespace broadside::world
