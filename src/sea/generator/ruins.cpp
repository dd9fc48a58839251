#include "sea/generator/ruins.hpp"

#include "sea/generator/isles.hpp"
#include "sea/generator/stonework.hpp"
#include "sea/route.hpp"

#include <utility>

namespace broadside::sea {
namespace {

constexpr std::int32_t canal_width = 6; ///< Four is left even where both walls have caved in.

/// Many rooms, few dead ends, walls that keep out of the way, and much wall for the floor, which means canals.
std::int32_t merit_of(const Fort& fort, const Mask& keep_clear) {
    std::int32_t merit = 200 * static_cast<std::int32_t>(fort.rooms.size()) - 60 * fort.dead_ends;
    for (const Cell cell : fort.cells.box()) {
        if (fort.cells[cell] == Masonry::wall) {
            merit += keep_clear.at(cell) == 0 ? 1 : -5;
        }
    }
    return merit;
}

Fort best_dig(const FortPlan& plan, const Mask& keep_clear, Random& random) {
    constexpr std::int32_t digs = 10;
    Fort best = dig_fort(plan, random);
    std::int32_t best_merit = merit_of(best, keep_clear);
    for (std::int32_t dig = 1; dig < digs; ++dig) {
        Fort fort = dig_fort(plan, random);
        if (const std::int32_t merit = merit_of(fort, keep_clear); merit > best_merit) {
            best = std::move(fort);
            best_merit = merit;
        }
    }
    return best;
}

/// The same fort on a larger site.
Fort with_margin(const Fort& fort, std::int32_t margin) {
    const Cell shift{margin, margin};
    Fort wider{Grid<Masonry>(fort.cells.width() + 2 * margin, fort.cells.height() + 2 * margin), fort.rooms};
    for (const Cell cell : fort.cells.box()) {
        wider.cells[cell + shift] = fort.cells[cell];
    }
    for (Box& room : wider.rooms) {
        room.corner = room.corner + shift;
    }
    return wider;
}

/// Islands that have gathered in the angles of a citadel's walls.
void silt_up(Stamp& stamp, const Fort& fort, const Mask& keep_clear, Random& random) {
    constexpr std::int32_t side = 17;
    const Clearance room = clearance_among(keep_clear);
    std::vector<Cell> nooks;
    for (const Cell cell : stamp.box().grown(-1)) {
        if (fort.cells[cell] != Masonry::outside || room[cell] < 32) {
            continue;
        }
        for (const Cell step : square_steps) {
            if (fort.cells[cell + step] == Masonry::wall && fort.cells[cell + turned(step)] == Masonry::wall) {
                nooks.push_back(cell - times(step + turned(step), 2));
            }
        }
    }
    std::vector<Lobe> lobes;
    while (lobes.size() <= fort.rooms.size() && !nooks.empty()) {
        const Cell nook = nooks[random.index(nooks.size())];
        lobes.push_back({nook, std::clamp(room.at(nook) / 4 + 3, 7, side)});
        std::erase_if(nooks, [&](Cell other) { return within_cells(other, nook, side); });
    }
    raise_island(stamp, lobes, random);
    for (const Cell cell : stamp.box()) {
        if (fort.cells[cell] == Masonry::room || keep_clear[cell] != 0) {
            stamp[cell] = Tile::water;
        }
    }
}

} // namespace

Stamp island_fort(std::int32_t size, Random& random) {
    constexpr std::int32_t margin = 7;
    const FortPlan plan{size + 8, size + 2, size < 22 ? 2U : 3U, 2, 5, 8};
    const Mask anywhere;
    const Fort fort = with_margin(best_dig(plan, anywhere, random), margin);

    // The island lies under the newest room and runs away from the first, which is left in the water.
    Stamp stamp(fort.cells.width(), fort.cells.height());
    const Cell wet = fort.rooms.front().centre();
    const Cell dry = fort.rooms.back().centre();
    const Angle inland = angle_of(centre_of(dry) - centre_of(wet));
    const Cell root = cell_towards(dry, inland, wet == dry ? 6 : 1);
    const Turn aside = random.one_in(2) ? degrees(70) : -degrees(70);
    const std::array lobes{Lobe{root, size * 3 / 4}, Lobe{cell_towards(root, inland + aside, size / 3), size * 3 / 5},
                           Lobe{cell_towards(root, inland - aside, size / 4), size / 2}};
    raise_island(stamp, lobes, random);

    Stonework stonework(stamp, fort, anywhere, random);
    stonework.build_arches(12);
    stonework.raise_towers(6);
    stonework.finish();
    return stamp;
}

Stamp citadel_among(const Mask& keep_clear, Random& random) {
    const auto rooms = static_cast<std::size_t>(2 + keep_clear.box().area() / 2600);
    const std::int32_t largest = std::min(25, keep_clear.height() / 4 + 11);
    const Fort fort = best_dig({keep_clear.width(), keep_clear.height(), rooms, canal_width, largest * 3 / 4, largest},
                               keep_clear, random);
    Stamp stamp(keep_clear.width(), keep_clear.height());
    silt_up(stamp, fort, keep_clear, random);

    Stonework stonework(stamp, fort, keep_clear, random);
    stonework.open_gates();
    stonework.build_arches(16);
    stonework.raise_towers(7);
    stonework.finish();
    return stamp;
}

Stamp citadel(std::int32_t size, Random& random) {
    return citadel_among(Mask(size, size * 4 / 5), random);
}

Stamp breakwater(std::int32_t size, Random& random) {
    Stamp stamp(size + 12, size + 12);
    const Cell along = square_steps[random.index(square_steps.size())];
    const Cell start = stamp.box().centre() - times(along, size / 2);
    const auto at = [&](std::int32_t step) { return start + times(along, step); };
    if (!random.one_in(3)) {
        const Lobe islet{at(-1), 10};
        raise_island(stamp, {&islet, 1}, random);
    }
    for (std::int32_t step = 1; step < size; ++step) {
        const bool pier = step < 3 || step > size - 3 || (step - size) % 4 == -2;
        const Tile wet = pier ? Tile::sea_wall : Tile::arch;
        stamp[at(step)] = on_land(stamp[at(step)]) ? Tile::land_wall : wet;
    }
    for (const Box& tower :
         {Box::spanning(at(0), at(-1) + turned(along)), Box::spanning(at(size), at(size - 1) + turned(along))}) {
        fill(stamp, tower, on_land(stamp[tower.corner]) ? Tile::land_tower : Tile::sea_tower);
    }
    return stamp;
}

Stamp sunken_hall(std::int32_t size, Random& random) {
    const Mask anywhere;
    const Fort fort = dig_fort({size + 6, size + 6, 1, 2, size / 2, size - 2}, random);
    Stamp stamp(fort.cells.width(), fort.cells.height());
    Stonework stonework(stamp, fort, anywhere, random);
    stonework.build_arches(size);
    stonework.raise_towers(size - 2);
    stonework.finish();
    return stamp;
}

} // namespace broadside::sea
