#include "sea/generator/isles.hpp"

#include "sea/generator/island.hpp"

#include <algorithm>

namespace broadside::sea {
namespace {

constexpr std::int32_t smallest_lobe = 7;
constexpr std::int32_t smallest_hilly_lobe = 13;

/// Lobes that overlap one another along a bending line, which gives an island capes and bays.
std::vector<Lobe> chain_of_lobes(Cell start, Angle course, std::int32_t side, std::int32_t count, Random& random) {
    std::vector<Lobe> lobes;
    const Turn bend = random.between(-degrees(35), degrees(35));
    for (std::int32_t made = 0; made < count; ++made) {
        const std::int32_t this_side = std::max(std::min(side, smallest_lobe), side * random.between(70, 115) / 100);
        const Cell centre =
            lobes.empty() ? start : cell_towards(lobes.back().centre, course, (lobes.back().side + this_side - 2) / 4);
        lobes.push_back({centre, this_side});
        course += bend + random.between(-degrees(25), degrees(25));
    }
    return lobes;
}

/// A chain of lobes about `size` long, that lies across the middle of the stamp.
std::vector<Lobe> lobes_across(const Stamp& stamp, std::int32_t size, std::int32_t side, Random& random) {
    const Angle course = any_angle(random);
    const Cell start = cell_towards(stamp.box().centre(), course + half_turn, (size - side) / 2);
    return chain_of_lobes(start, course, side, 1 + (size - side + side / 4) * 2 / side, random);
}

void grow_shoal(Stamp& stamp, std::span<const Lobe> lobes, Tile tile, Random& random) {
    for (const Lobe& lobe : lobes) {
        grow_blob(stamp, lobe.centre, lobe.side, tile, Tile::water, random);
    }
    fill_hollows(stamp, tile, Tile::water, 4);
}

/// The lobes' side for an island: small islands are round, and large ones sprawl.
std::int32_t lobe_side_for(std::int32_t size) {
    return std::min(size, 5 + size / 2);
}

} // namespace

void raise_island(Stamp& stamp, std::span<const Lobe> lobes, Random& random) {
    for (const Lobe& lobe : lobes) {
        grow_blob(stamp, lobe.centre, lobe.side, Tile::land, Tile::water, random);
    }
    fill_hollows(stamp, Tile::land, Tile::water, 5);
    Stamp shore = stamp;
    fill_hollows(shore, Tile::land, Tile::water, 3);

    for (const Lobe& lobe : lobes) {
        if (lobe.side >= smallest_hilly_lobe && !random.one_in(3)) {
            grow_blob(stamp, lobe.centre, lobe.side * 3 / 5, Tile::hill, Tile::land, random);
        }
    }
    fill_hollows(stamp, Tile::hill, Tile::land, 4);
    for (const Lobe& lobe : lobes) {
        plant_groves(stamp, Box::around(lobe.centre, lobe.side / 2).clipped(stamp.box()), random);
    }
    // The shore goes on last, which keeps the beach free of trees.
    for (const Cell cell : stamp.box()) {
        stamp[cell] = stamp[cell] == Tile::water ? shore[cell] : stamp[cell];
    }
}

Stamp island(std::int32_t size, Random& random) {
    Stamp stamp = patch_for(size);
    std::vector<Lobe> lobes = lobes_across(stamp, size, lobe_side_for(size), random);
    for (std::int32_t capes = size / 9; capes > 0; --capes) {
        const Lobe root = lobes[random.index(lobes.size())];
        lobes.push_back({cell_towards(root.centre, any_angle(random), root.side * 2 / 5),
                         std::max(smallest_lobe, root.side * 11 / 20)});
    }
    raise_island(stamp, lobes, random);
    return stamp;
}

Stamp fringed_island(std::int32_t size, Random& random) {
    Stamp stamp = patch_for(size);
    const Angle course = any_angle(random);
    const std::int32_t side = std::max(smallest_lobe, size * 3 / 5);
    const Lobe body{cell_towards(stamp.box().centre(), course + half_turn, size / 4), side};
    raise_island(stamp, {&body, 1}, random);
    const Tile fringe = random.one_in(2) ? Tile::reef : Tile::sandbank;
    const Cell root = cell_towards(body.centre, course, side / 2 - 1);
    grow_shoal(stamp, chain_of_lobes(root, course, smallest_lobe, size / 5, random), fringe, random);
    return stamp;
}

Stamp reef_pass(std::int32_t size, Random& random) {
    Stamp stamp = patch_for(size);
    const Angle course = any_angle(random);
    const Cell middle = stamp.box().centre();
    const std::int32_t side = std::max(smallest_lobe, size * 2 / 5);
    const std::int32_t reach = size / 2 - side / 4;
    const std::array ends{Lobe{cell_towards(middle, course, reach), side + 1},
                          Lobe{cell_towards(middle, course, -reach), side - 1}};
    raise_island(stamp, ends, random);
    std::vector<Lobe> bar;
    for (std::int32_t along = 2 - reach; along < reach; along += 3) {
        bar.push_back({cell_towards(middle, course, along), smallest_lobe});
    }
    grow_shoal(stamp, bar, Tile::reef, random);
    return stamp;
}

Stamp reef(std::int32_t size, Random& random) {
    Stamp stamp = patch_for(size);
    grow_shoal(stamp, lobes_across(stamp, size, std::min(size, 9), random), Tile::reef, random);
    return stamp;
}

Stamp sandbank(std::int32_t size, Random& random) {
    Stamp stamp = patch_for(size);
    grow_shoal(stamp, lobes_across(stamp, size, std::min(size, 6), random), Tile::sandbank, random);
    return stamp;
}

Stamp skerry(std::int32_t size, Random& random) {
    Stamp stamp = patch_for(size);
    const std::vector<Lobe> lobes = lobes_across(stamp, size, smallest_lobe, random);
    grow_shoal(stamp, lobes, Tile::reef, random);
    for (const Lobe& lobe : lobes) {
        const Cell place = cell_towards(lobe.centre, any_angle(random), 1);
        fill(stamp, {place, random.between(1, 2), 1}, Tile::rock);
    }
    return stamp;
}

Stamp atoll(std::int32_t size, Random& random) {
    constexpr std::int32_t parts = 22;
    Stamp stamp = patch_for(size);
    const Angle first = any_angle(random);
    std::vector<Lobe> ring;
    for (std::int32_t part = 0; part < parts; ++part) {
        const std::int32_t radius = size / 2 + random.between(-1, 0);
        ring.push_back(
            {cell_towards(stamp.box().centre(), first + part * full_turn / parts, radius), smallest_lobe + 1});
    }
    const std::array cays{ring[0], ring[1], ring[2], ring[8], ring[9], ring[15]};
    raise_island(stamp, cays, random);
    grow_shoal(stamp, std::span(ring).subspan(15, 3), Tile::sandbank, random);
    grow_shoal(stamp, ring, Tile::reef, random);
    return stamp;
}

void raise_lighthouse(Stamp& stamp, Cell site, Random& random) {
    for (const Cell cell : Box::around(site, 2)) {
        if (spacing_squared(cell, site) <= 2 || on_land(stamp[cell])) {
            stamp[cell] = Tile::land;
        }
    }
    // The keeper's hut goes to the west.
    grow_blob(stamp, site - Cell{1, 0}, smallest_lobe + 2, Tile::land, Tile::water, random);
    fill(stamp, Box::around(site - Cell{2, 0}, 1), Tile::land);
    fill_hollows(stamp, Tile::land, Tile::water, 4);
    stamp[site] = Tile::lighthouse;
}

Stamp lighthouse_islet(Random& random) {
    Stamp stamp = patch_for(smallest_lobe);
    raise_lighthouse(stamp, stamp.box().centre(), random);
    return stamp;
}

} // namespace broadside::sea
