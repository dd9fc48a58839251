#include "sea/generator/ruins.hpp"

#include "sea/generator/isles.hpp"
#include "sea/generator/stonework.hpp"

#include <utility>

namespace broadside::sea {
namespace {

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

/// A wall on piers, with arches between them where it crosses water.
void build_mole(Stamp& stamp, Cell start, Cell along, std::int32_t length) {
    constexpr std::int32_t abutment = 3;
    constexpr std::int32_t bay = 4;
    for (std::int32_t step = 1; step < length; ++step) {
        const bool pier = step < abutment || step > length - abutment || (length - step) % bay == bay / 2;
        const Tile wet = pier ? Tile::sea_wall : Tile::arch;
        Tile& tile = stamp[start + times(along, step)];
        tile = on_land(tile) ? Tile::land_wall : wet;
    }
}

void build_tower(Stamp& stamp, const Box& tower) {
    fill(stamp, tower, on_land(stamp[tower.corner]) ? Tile::land_tower : Tile::sea_tower);
}

} // namespace

Stamp island_fort(std::int32_t size, Random& random) {
    constexpr std::int32_t margin = 7;
    const FortPlan plan{size + 8, size + 2, size < 22 ? 2U : 3U, 2, 4, size < 18 ? 7 : 8};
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

Stamp breakwater(std::int32_t size, Random& random) {
    Stamp stamp(2 * size + 12, 2 * size + 12);
    const Cell along = square_steps[random.index(square_steps.size())];
    const Cell root = stamp.box().centre() - times(along, size / 2);
    if (!random.one_in(3)) {
        const Lobe islet{root - along, 10};
        raise_island(stamp, {&islet, 1}, random);
    }
    const bool bent = size >= 11 && random.one_in(2);
    const std::int32_t length = bent ? size * 3 / 4 : size;
    const Cell head = root + times(along, length);
    build_mole(stamp, root, along, length);
    if (bent) {
        const Cell tip = head + times(turned(along), length);
        build_mole(stamp, head, turned(along), length);
        build_tower(stamp, Box::spanning(tip, tip - turned(along) - along));
    }
    build_tower(stamp, Box::spanning(root, root - along + turned(along)));
    build_tower(stamp, Box::spanning(head, head - along + turned(along)));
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
