#include "sea/generator/citadel.hpp"

#include "sea/generator/isles.hpp"
#include "sea/generator/stonework.hpp"
#include "sea/route.hpp"

#include <utility>

namespace broadside::sea {
namespace {

constexpr std::int32_t cells_per_basin = 2400;
constexpr std::int32_t ward_spacing = 14;
constexpr std::int32_t arch_spacing = 16;
constexpr std::int32_t tower_spacing = 7;
constexpr std::uint8_t ward_to_lane = 20; ///< Pixels: room for its wall and a tower.

/// A corner outside the walls, where two of them meet.
struct Nook {
    Cell cell;
    Cell outward; ///< Diagonally away from both walls.
};

std::vector<Nook> nooks_of(const Grid<Masonry>& cells) {
    std::vector<Nook> nooks;
    for (const Cell cell : cells.box().grown(-1)) {
        if (cells[cell] != Masonry::outside) {
            continue;
        }
        for (const Cell step : square_steps) {
            if (cells[cell + step] == Masonry::wall && cells[cell + turned(step)] == Masonry::wall) {
                nooks.push_back({cell, Cell{} - step - turned(step)});
            }
        }
    }
    return nooks;
}

/// The largest dry ward, up to that size, that fits in a nook.
std::optional<Box> ward_in(const Nook& nook, Cell size, const Grid<Masonry>& cells, const Clearance& off_lanes) {
    const auto fits = [&](const Box& ward) {
        bool free = ward.clipped(cells.box().grown(-3)) == ward;
        for (const Cell cell : ward) {
            free = free && cells[cell] == Masonry::outside && off_lanes[cell] >= ward_to_lane;
        }
        return free;
    };
    for (; size.x >= 2 && size.y >= 2; size = size - Cell{1, 1}) {
        const Box ward = Box::spanning(nook.cell, nook.cell + Cell{nook.outward.x * size.x, nook.outward.y * size.y});
        if (fits(ward)) {
            return ward;
        }
    }
    return std::nullopt;
}

/// The parts that have not sunk: islands in the nooks, most with a walled ward on them.
Stamp dry_quarters(Grid<Masonry>& cells, const Mask& keep_clear, Random& random) {
    const Clearance off_lanes = clearance_among(keep_clear);
    std::vector<Nook> nooks = nooks_of(cells);
    std::erase_if(nooks, [&](const Nook& nook) { return off_lanes[nook.cell] < ward_to_lane; });

    std::vector<Lobe> lobes;
    std::vector<Box> wards;
    while (!nooks.empty()) {
        const Nook nook = nooks[random.index(nooks.size())];
        const std::int32_t width = random.between(4, 8);
        const auto ward = ward_in(nook, {width, random.between(4, 7)}, cells, off_lanes);
        const Cell centre = nook.cell + times(nook.outward, ward ? 4 : 2);
        lobes.push_back({centre, std::clamp(off_lanes.at(centre) / 4 + 3, 7, 19)});
        if (ward && !random.one_in(4)) {
            wards.push_back(*ward);
        }
        std::erase_if(nooks, [&](const Nook& other) { return within_cells(other.cell, nook.cell, ward_spacing); });
    }

    Stamp stamp(cells.width(), cells.height());
    raise_island(stamp, lobes, random);
    for (const Cell cell : stamp.box()) {
        if (cells[cell] == Masonry::room || keep_clear[cell] != 0) {
            stamp[cell] = Tile::water;
        }
    }
    sink_specks(stamp);
    for (const Box& ward : wards) {
        fill(stamp, ward, Tile::land);
        hollow_out(cells, ward);
    }
    return stamp;
}

Stamp citadel_among(const Mask& keep_clear, std::vector<Box> keep_out, Random& random) {
    const auto basins = static_cast<std::size_t>(2 + keep_clear.box().area() / cells_per_basin);
    const std::int32_t largest = std::min(28, keep_clear.height() / 5 + 15);
    const std::int32_t smallest = std::min(15, keep_clear.height() / 4);
    const FortPlan plan{keep_clear.width(), keep_clear.height(), basins, canal_width, smallest, largest,
                        std::move(keep_out)};
    Fort fort = best_dig(plan, keep_clear, random);
    Stamp stamp = dry_quarters(fort.cells, keep_clear, random);

    Stonework stonework(stamp, fort, keep_clear, random);
    stonework.breach(fort.dead_ends);
    stonework.open_gates();
    stonework.build_arches(arch_spacing);
    stonework.raise_towers(tower_spacing);
    stonework.finish();
    return stamp;
}

} // namespace

Stamp citadel(std::int32_t size, Random& random) {
    return citadel_among(Mask(size, size * 4 / 5), {}, random);
}

Stamp central_citadel(const Arena& arena, Random& random) {
    const Box sea = arena.sea;
    const Cell furthest{std::max(arena.middle.x - sea.corner.x, sea.last().x - arena.middle.x),
                        std::max(arena.middle.y - sea.corner.y, sea.last().y - arena.middle.y)};
    const std::int32_t reach = arena.radius * 11 / 8;
    Mask keep_clear(2 * std::min(furthest.x, reach) + 1, 2 * std::min(furthest.y, reach) + 1);
    const Cell shift = keep_clear.box().centre() - arena.middle;
    for (const Cell cell : keep_clear.box()) {
        keep_clear[cell] = arena.keep_clear.at(cell - shift);
    }
    // The site is centred on the middle, so it may overhang the chart. No canal is dug out there.
    const Box inside = sea.grown(-2).moved(shift);
    std::vector<Box> keep_out;
    keep_out.reserve(square_steps.size() + arena.spawns.size());
    for (const Cell step : square_steps) {
        keep_out.push_back(inside.moved({step.x * inside.width, step.y * inside.height}));
    }
    for (const Cell spawn : arena.spawns) {
        keep_out.push_back(Box::around(spawn + shift, turning_room - 2));
    }
    return citadel_among(keep_clear, std::move(keep_out), random);
}

} // namespace broadside::sea
