#pragma once

#include "names.hpp"

/// Ship two lies 100 px east of ship one, and both head north.
inline Arena duel(Setup setup = destroyers(2)) {
    Arena arena(std::move(setup));
    arena.put(one, 200, 200);
    arena.put(two, 300, 200);
    return arena;
}

inline wire::Fire locked_shell(const Arena& arena, std::uint8_t hit_chance) {
    wire::Fire order = arena.shell(one, arena.now.ship(two).pose.position);
    order.target = two;
    order.hit_chance = hit_chance;
    return order;
}

inline Vec middle_of(const Arena& arena, CompartmentKind kind, Side side = Side::port) {
    return compartment_centre(arena.setup.hull(two), arena.now.ship(two).pose, compartment_of(kind, side));
}
