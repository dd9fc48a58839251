#include "sea/generator/arena.hpp"

#include "sea/survey/places.hpp"

#include <algorithm>
#include <cstdlib>

namespace broadside::sea {
namespace {

constexpr std::int32_t hud_rows = 3;
constexpr std::int32_t opening_run = 19; ///< Cells of open water ahead of a spawn.
constexpr std::int32_t fair_percent = 10;
/// Hex steps favour some bearings. A layout that is this uneven in open water would seldom end up fair.
constexpr std::int32_t open_water_percent = 3;
constexpr Turn most_skew = degrees(100); ///< By which the pairs may fall short of being opposite each other.
constexpr std::int32_t pairing_tries = 20;
constexpr std::int32_t bearing_tries = 40;
constexpr std::int32_t whirlpool_tries = 30;
constexpr std::int32_t furthest_rival = 600; ///< Pixels.

/// In cells.
struct ArenaScale {
    std::int32_t least_radius = 0;
    std::int32_t most_radius = 0;
    std::int32_t least_gap = 0; ///< Between near rivals.
    std::int32_t most_gap = 0;
    std::int32_t roads = 0;        ///< The radius of the open water on each side of the way to the whirlpool.
    Cell stray;                    ///< How far the middle may be from the centre of the chart.
    std::int32_t bow_percent = 30; ///< Of half the gap: how far the lane between rivals swings out.
};

constexpr std::array arena_scales{ArenaScale{18, 32, 23, 28, 9, {20, 10}}, ArenaScale{33, 42, 38, 48, 12, {30, 16}},
                                  ArenaScale{37, 47, 42, 52, 13, {36, 20}}, ArenaScale{40, 52, 44, 55, 14, {40, 40}}};

using SeatDistances = std::array<std::int32_t, spawn_count>;

bool within_percent(const SeatDistances& distances, std::int32_t percent) {
    const auto [least, most] = std::minmax_element(distances.begin(), distances.end());
    return *most * 100 <= *least * (100 + percent);
}

/// What `sailing_distances` would find if nothing were in the way.
std::int32_t open_water_distance(Cell a, Cell b) {
    const std::int32_t rows = std::abs(a.y - b.y);
    return 9 * rows + std::max(0, 8 * std::abs(a.x - b.x) - 4 * rows);
}

/// The lighthouse stands on land, so the last few cells are measured as the gull flies.
std::int32_t distance_to_middle(const SailingDistances& sailed, Cell middle) {
    std::int32_t best = unreachable;
    for (const Cell cell : Box::around(middle, middle_reach)) {
        if (within_cells(cell, middle, middle_reach)) {
            best = std::min(best, sailed[cell] + length(centre_of(cell) - centre_of(middle)) / units_per_pixel);
        }
    }
    return best;
}

Angle opening_course(const Arena& arena, Cell spawn) {
    return angle_of(centre_of(arena.middle) - centre_of(spawn)) + offing;
}

/// Whether the spawns would be fair with nothing in the way, both by hex steps and as the gull flies.
bool is_even(const Arena& arena) {
    const auto evenly = [&](auto measure) {
        SeatDistances to_middle{};
        SeatDistances to_rival{};
        for (std::size_t seat = 0; seat < spawn_count; ++seat) {
            to_middle[seat] = measure(arena.spawns[seat], arena.middle);
            to_rival[seat] = measure(arena.spawns[seat], arena.spawns[seat ^ 1]);
        }
        const std::int32_t between_pairs =
            std::min(measure(arena.spawns[0], arena.spawns[3]), measure(arena.spawns[1], arena.spawns[2]));
        return within_percent(to_middle, open_water_percent) && within_percent(to_rival, open_water_percent) &&
               between_pairs * 8 >= to_rival[0] * 9;
    };
    return evenly(open_water_distance) && evenly([](Cell a, Cell b) { return length(centre_of(a) - centre_of(b)); });
}

/// Where a pair of rivals lies, seen from the middle.
struct Pairing {
    Distance out = 0; ///< To halfway between them.
    Distance half_gap = 0;
};

Pairing draw_pairing(std::int32_t radius, const ArenaScale& scale, Random& random) {
    const Distance half_gap = cells(random.between(scale.least_gap, scale.most_gap)) / 2;
    return {square_root(std::int64_t{cells(radius)} * cells(radius) - std::int64_t{half_gap} * half_gap), half_gap};
}

/// False if they do not fit.
bool place_spawns(Arena& arena, Pairing pairing, Random& random) {
    const Angle first = any_angle(random);
    const Turn apart = half_turn - random.below(most_skew);
    for (std::size_t seat = 0; seat < spawn_count; ++seat) {
        const Angle axis = seat < 2 ? first : first + apart;
        const Vec across = towards(axis + quarter_turn, seat % 2 == 0 ? -pairing.half_gap : pairing.half_gap);
        arena.spawns[seat] = cell_at(centre_of(arena.middle) + towards(axis, pairing.out) + across);
        if (!arena.sea.grown(-turning_room).contains(arena.spawns[seat])) {
            return false;
        }
    }
    arena.landward = first + apart / 2 + half_turn;
    return is_even(arena) && std::all_of(arena.spawns.begin(), arena.spawns.end(), [&](Cell spawn) {
               return arena.sea.grown(-half_hull)
                   .contains(cell_towards(spawn, opening_course(arena, spawn), opening_run));
           });
}

/// False if no place was found for it.
bool place_whirlpool(Arena& arena, Random& random) {
    constexpr Turn widest_of_land = degrees(55);
    constexpr std::int32_t nearest = middle_reach + pool_radius;
    constexpr std::int32_t furthest = 34;
    for (std::int32_t tries = whirlpool_tries; tries > 0; --tries) {
        const Angle bearing = arena.landward + random.between(widest_of_land, full_turn - widest_of_land);
        arena.whirlpool = cell_towards(arena.middle, bearing, random.between(nearest, furthest));
        if (arena.sea.grown(-pool_radius).contains(arena.whirlpool) &&
            std::none_of(arena.spawns.begin(), arena.spawns.end(),
                         [&](Cell spawn) { return within_cells(spawn, arena.whirlpool, pool_to_spawn); })) {
            return true;
        }
    }
    return false;
}

/// Few layouts fit round a middle that is far off centre, so each middle is given many tries.
bool place_round_middle(Arena& arena, const ArenaScale& scale, Random& random) {
    for (std::int32_t pairings = 0; pairings < pairing_tries; ++pairings) {
        arena.radius = random.between(scale.least_radius, scale.most_radius);
        const Pairing pairing = draw_pairing(arena.radius, scale, random);
        for (std::int32_t bearings = 0; bearings < bearing_tries; ++bearings) {
            if (place_spawns(arena, pairing, random) && place_whirlpool(arena, random)) {
                return true;
            }
        }
    }
    return false;
}

Cell draw_middle(const Box& sea, Cell stray, Random& random) {
    constexpr std::int32_t dead_centre = 7;
    while (true) {
        // Every layout fits at the centre, so that would otherwise be the usual place.
        const Cell middle = any_cell(Box::spanning(sea.centre() - stray, sea.centre() + stray), random);
        if (!within_cells(middle, sea.centre(), dead_centre) || random.one_in(5)) {
            return middle;
        }
    }
}

void clear_lane(Mask& mask, Cell from, Cell to) {
    const Vec line = centre_of(to) - centre_of(from);
    const std::int32_t steps = length(line) / units_per_cell + 1;
    for (std::int32_t step = 0; step <= steps; ++step) {
        const Box square = Box::around(cell_at(centre_of(from) + scaled(line, step, steps)), 1);
        fill<std::uint8_t>(mask, {square.corner - Cell{1, 0}, 5, 3}, 1);
        fill<std::uint8_t>(mask, {square.corner - Cell{0, 1}, 3, 5}, 1);
    }
}

/// Each lane bends a little. That leaves room for cover on the straight line, at a cost too small to be unfair.
void clear_lanes(Arena& arena, std::size_t seat, std::int32_t bow_percent) {
    const Cell spawn = arena.spawns[seat];
    mark_disc(arena.keep_clear, spawn, turning_room);

    const Angle course = opening_course(arena, spawn);
    const Cell bend = cell_towards(spawn, course, std::min(opening_run, arena.radius / 2));
    clear_lane(arena.keep_clear, spawn, cell_towards(spawn, course, opening_run));
    clear_lane(arena.keep_clear, bend,
               cell_towards(arena.middle, angle_of(centre_of(bend) - centre_of(arena.middle)), middle_reach));

    const Vec between = (centre_of(spawn) + centre_of(arena.spawns[seat ^ 1])) / 2;
    const Distance bow = length(between - centre_of(spawn)) * bow_percent / 100;
    const Cell apex = cell_at(between + with_length(between - centre_of(arena.middle), bow));
    clear_lane(arena.keep_clear, spawn, apex);
}

} // namespace

Arena lay_out_arena(const SeaSpec& spec, Random& random) {
    const Box chart = box_of(spec.size);
    const std::int32_t hidden = spec.size == Size::small ? hud_rows : 0;
    Arena arena{.sea = {{0, hidden}, chart.width, chart.height - hidden},
                .keep_clear = Mask(chart.width, chart.height)};
    ArenaScale scale = arena_scales[static_cast<std::size_t>(spec.size)];
    if (spec.biome == Biome::citadel) {
        scale.least_radius = scale.most_radius - 7; // Leaves room for the citadel between the spawns.
        scale.bow_percent = 20;                     // Its long walls make ships follow a lane all the way.
    }
    do {
        arena.middle = draw_middle(arena.sea, scale.stray, random);
    } while (!place_round_middle(arena, scale, random));

    for (std::size_t seat = 0; seat < spawn_count; ++seat) {
        clear_lanes(arena, seat, scale.bow_percent);
    }
    mark_disc(arena.keep_clear, arena.whirlpool, pool_radius - 1);

    arena.open_water = arena.keep_clear;
    mark_disc(arena.open_water, arena.whirlpool, pool_radius + 1);
    const Angle seaward = angle_of(centre_of(arena.whirlpool) - centre_of(arena.middle));
    for (const Turn side : {-degrees(42), degrees(42)}) {
        mark_disc(arena.open_water, cell_towards(arena.middle, seaward + side, scale.roads + 5), scale.roads);
    }
    return arena;
}

bool is_fair(const Arena& arena, const Clearance& clearance) {
    // The lanes are never much longer than open water would be, so there is no need to look further.
    const std::int32_t expected = std::max(open_water_distance(arena.spawns[0], arena.spawns[1]),
                                           open_water_distance(arena.spawns[0], arena.middle));
    const Passage passage{.limit = static_cast<std::uint16_t>(std::min(expected * 8 / 7, furthest_rival))};

    SeatDistances to_rival{};
    SeatDistances to_middle{};
    for (std::size_t seat = 0; seat < spawn_count; ++seat) {
        const SailingDistances sailed = sailing_distances(clearance, {&arena.spawns[seat], 1}, passage);
        to_rival[seat] =
            std::min({sailed[arena.spawns[seat ^ 1]], sailed[arena.spawns[seat ^ 2]], sailed[arena.spawns[seat ^ 3]]});
        to_middle[seat] = distance_to_middle(sailed, arena.middle);
        if (to_rival[seat] == unreachable || to_middle[seat] == unreachable) {
            return false;
        }
    }
    return within_percent(to_rival, fair_percent) && within_percent(to_middle, fair_percent);
}

} // namespace broadside::sea
