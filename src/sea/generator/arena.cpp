#include "sea/generator/arena.hpp"

#include "sea/materials.hpp"
#include "sea/survey/places.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace broadside::sea {
namespace {

constexpr std::int32_t hud_rows = 3;
constexpr std::int32_t opening_run = 19; ///< Cells of open water ahead of a spawn.
constexpr std::int32_t fair_percent = 9;
/// Hex steps favour some bearings. A layout that is this uneven in open water would seldom end up fair.
constexpr std::int32_t open_water_percent = 3;
constexpr std::int32_t furthest_rival = 600; ///< Pixels.

/// In cells.
struct ArenaScale {
    std::int32_t least_radius = 0;
    std::int32_t most_radius = 0;
    std::int32_t least_gap = 0; ///< Between near rivals.
    std::int32_t most_gap = 0;
    std::int32_t roads = 0; ///< The radius of the open water on each side of the way to the whirlpool.
};

constexpr std::array arena_scales{ArenaScale{18, 32, 23, 28, 9}, ArenaScale{33, 42, 38, 48, 12},
                                  ArenaScale{37, 47, 42, 52, 13}, ArenaScale{40, 52, 44, 55, 14}};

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

bool is_usable(const Arena& arena) {
    const Box& sea = arena.sea;
    SeatDistances to_middle{};
    for (std::size_t seat = 0; seat < spawn_count; ++seat) {
        if (!sea.grown(-turning_room).contains(arena.spawns[seat]) ||
            within_cells(arena.spawns[seat], arena.whirlpool, pool_to_spawn)) {
            return false;
        }
        to_middle[seat] = open_water_distance(arena.spawns[seat], arena.middle);
    }
    return within_percent(to_middle, open_water_percent) && sea.grown(-pool_radius).contains(arena.whirlpool);
}

void place_spawns(Arena& arena, const ArenaScale& scale, Random& random) {
    arena.radius = random.between(scale.least_radius, scale.most_radius);
    const std::int32_t gap = random.between(scale.least_gap, scale.most_gap);
    const Angle axis = any_angle(random);
    const Distance half_gap = std::min(cells(gap) / 2, cells(arena.radius) * 2 / 3);
    const Vec along = towards(
        axis, square_root(std::int64_t{cells(arena.radius)} * cells(arena.radius) - std::int64_t{half_gap} * half_gap));
    // Either of a pair may be the one on the left, so no seat has a standing advantage.
    const Vec across = towards(axis + (random.one_in(2) ? quarter_turn : -quarter_turn), half_gap);
    const Cell first = cell_at(centre_of({}) + along + across);
    const Cell second = cell_at(centre_of({}) + along - across);
    arena.spawns = {arena.middle + first, arena.middle + second, arena.middle - first, arena.middle - second};
}

void place_whirlpool(Arena& arena, Random& random) {
    const Angle bearing = any_angle(random);
    arena.whirlpool = cell_towards(arena.middle, bearing, random.between(arena.radius / 2 + 1, arena.radius * 3 / 4));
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
void clear_lanes(Arena& arena, std::size_t seat) {
    const Cell spawn = arena.spawns[seat];
    mark_disc(arena.keep_clear, spawn, turning_room);

    const Angle course = angle_of(centre_of(arena.middle) - centre_of(spawn)) + offing;
    const Cell bend = cell_towards(spawn, course, std::min(opening_run, arena.radius / 2));
    clear_lane(arena.keep_clear, spawn, cell_towards(spawn, course, opening_run));
    clear_lane(arena.keep_clear, bend,
               cell_towards(arena.middle, angle_of(centre_of(bend) - centre_of(arena.middle)), middle_reach));

    const Vec between = (centre_of(spawn) + centre_of(arena.spawns[seat ^ 1])) / 2;
    const Distance bow = length(between - centre_of(spawn)) * 3 / 10;
    const Cell apex = cell_at(between + with_length(between - centre_of(arena.middle), bow));
    clear_lane(arena.keep_clear, spawn, apex);
}

} // namespace

Arena lay_out_arena(const SeaSpec& spec, Random& random) {
    const Size size = spec.size;
    const Box chart = box_of(size);
    const std::int32_t hidden = size == Size::small ? hud_rows : 0;
    const Box sea{{0, hidden}, chart.width, chart.height - hidden};
    Arena arena{.sea = sea,
                .middle = {chart.width / 2, (chart.height + hidden - 1) / 2},
                .keep_clear = Mask(chart.width, chart.height)};
    ArenaScale scale = arena_scales[static_cast<std::size_t>(size)];
    if (spec.biome == Biome::citadel) {
        scale.least_radius = scale.most_radius - 3; // Leaves room for the citadel between the spawns.
    }
    do {
        place_spawns(arena, scale, random);
        place_whirlpool(arena, random);
    } while (!is_usable(arena));

    for (std::size_t seat = 0; seat < spawn_count; ++seat) {
        clear_lanes(arena, seat);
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

bool is_fair(const Arena& arena, const Grid<Tile>& tiles) {
    const Clearance clearance = clearance_of(tiles);
    // The lanes are never much longer than open water would be, so there is no need to look further.
    const std::int32_t expected = std::max(open_water_distance(arena.spawns[0], arena.spawns[1]),
                                           open_water_distance(arena.spawns[0], arena.middle));
    const Passage passage{.limit = static_cast<std::uint16_t>(std::min(expected * 9 / 8, furthest_rival))};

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
