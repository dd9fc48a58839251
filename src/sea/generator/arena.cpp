#include "sea/generator/arena.hpp"

#include "sea/materials.hpp"
#include "sea/survey/places.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace broadside::sea {
namespace {

constexpr std::int32_t hud_rows = 3;
constexpr std::int32_t lane_reach = 2;
constexpr std::int32_t opening_run = 18;
constexpr std::int32_t fair_percent = 9;
constexpr std::int32_t open_water_percent = 4;
constexpr std::uint16_t furthest_rival = 600;

/// In cells.
struct ArenaScale {
    std::int32_t least_radius = 0;
    std::int32_t most_radius = 0;
    std::int32_t least_gap = 0; ///< Between near rivals.
    std::int32_t most_gap = 0;
};

constexpr std::array arena_scales{ArenaScale{21, 31, 23, 28}, ArenaScale{33, 42, 38, 48}, ArenaScale{37, 47, 42, 52},
                                  ArenaScale{40, 52, 44, 55}};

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

bool is_usable(const Arena& arena, const Box& sea) {
    SeatDistances to_middle{};
    for (std::size_t seat = 0; seat < spawn_count; ++seat) {
        if (!sea.grown(-turning_room).contains(arena.spawns[seat])) {
            return false;
        }
        to_middle[seat] = open_water_distance(arena.spawns[seat], arena.middle);
    }
    return within_percent(to_middle, open_water_percent);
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

void clear_lane(Mask& mask, Cell from, Angle course, std::int32_t length) {
    for (std::int32_t step = 0; step <= length; ++step) {
        fill<std::uint8_t>(mask, Box::around(cell_towards(from, course, step), lane_reach), 1);
    }
}

} // namespace

Arena lay_out_arena(Size size, Random& random) {
    const Box chart = box_of(size);
    const std::int32_t hidden = size == Size::small ? hud_rows : 0;
    const Box sea{{0, hidden}, chart.width, chart.height - hidden};
    Arena arena{.middle = {chart.width / 2, (chart.height + hidden - 1) / 2},
                .keep_clear = Mask(chart.width, chart.height)};
    do {
        place_spawns(arena, arena_scales[static_cast<std::size_t>(size)], random);
    } while (!is_usable(arena, sea));

    for (std::size_t seat = 0; seat < spawn_count; ++seat) {
        const Cell spawn = arena.spawns[seat];
        const Angle inward = angle_of(centre_of(arena.middle) - centre_of(spawn));
        const Vec to_rival = centre_of(arena.spawns[seat ^ 1]) - centre_of(spawn);
        mark_disc(arena.keep_clear, spawn, turning_room);
        clear_lane(arena.keep_clear, spawn, inward + offing, opening_run + 2);
        clear_lane(arena.keep_clear, spawn, inward, arena.radius - middle_reach);
        clear_lane(arena.keep_clear, spawn, angle_of(to_rival), length(to_rival) / cells(2));
    }
    return arena;
}

bool is_fair(const Arena& arena, const Grid<Tile>& tiles) {
    const Clearance clearance = clearance_of(tiles);
    SeatDistances to_rival{};
    SeatDistances to_middle{};
    for (std::size_t seat = 0; seat < spawn_count; ++seat) {
        const SailingDistances sailed =
            sailing_distances(clearance, {&arena.spawns[seat], 1}, {.limit = furthest_rival});
        to_rival[seat] = unreachable;
        to_middle[seat] = unreachable;
        for (const Cell other : arena.spawns) {
            to_rival[seat] =
                std::min<std::int32_t>(to_rival[seat], other == arena.spawns[seat] ? unreachable : sailed[other]);
        }
        for (const Cell cell : Box::around(arena.middle, middle_reach)) {
            to_middle[seat] = std::min<std::int32_t>(
                to_middle[seat], within_cells(cell, arena.middle, middle_reach) ? sailed[cell] : unreachable);
        }
        if (to_rival[seat] == unreachable || to_middle[seat] == unreachable) {
            return false;
        }
    }
    return within_percent(to_rival, fair_percent) && within_percent(to_middle, fair_percent);
}

} // namespace broadside::sea
