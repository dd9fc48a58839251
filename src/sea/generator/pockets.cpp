#include "sea/generator/pockets.hpp"

#include "sea/hex.hpp"
#include "sea/materials.hpp"

#include <algorithm>

namespace broadside::sea {
namespace {

// In pixels.
constexpr std::uint8_t room_to_pivot = 32;
constexpr std::uint16_t rim = 24; ///< Of narrows, between open water and any shore.
constexpr std::uint16_t deepest_pocket = 52;
constexpr std::uint16_t silt_spread = 26;

constexpr std::int32_t cells_per_grove = 12;
constexpr std::int32_t grove_side = 5;

/// Whether taking a cell out of `ways` would neither cut them nor join two shores: its neighbours make one arc.
bool is_spare(const Mask& ways, Cell cell) {
    const auto holds = [&](HexDirection direction) {
        HexWalker walker(cell, ways.width(), ways.height());
        return walker.step(direction) && ways[walker.cell()] != 0;
    };
    std::int32_t arcs = 0;
    bool last = holds(hex_directions.back());
    for (const HexDirection direction : hex_directions) {
        const bool next = holds(direction);
        arcs += next && !last ? 1 : 0;
        last = next;
    }
    return arcs == 1;
}

/// How far each cell of `narrows` is from the nearest of `ways`, for the largest hull.
SailingDistances distances_into(const std::vector<Cell>& narrows, const Mask& ways, Clearance clearance) {
    std::vector<Cell> mouths;
    for (const Cell cell : narrows) {
        for_each_neighbour(ways, cell, [&](Cell next) {
            if (ways[next] != 0 && clearance[next] != 0) {
                mouths.push_back(next);
                clearance[next] = 0; // Listed once, and the search does not stray out into open water.
            }
        });
    }
    return sailing_distances(clearance, mouths);
}

/// Wears `narrows` out of `ways`, from their far ends. A channel is left as a thread, and a pocket goes altogether.
void wear_away(Mask& ways, std::vector<Cell> narrows, const SailingDistances& depth) {
    std::sort(narrows.begin(), narrows.end(),
              [&](Cell a, Cell b) { return depth[a] != depth[b] ? depth[a] < depth[b] : reads_before(a, b); });
    while (!narrows.empty()) {
        const Cell cell = narrows.back();
        narrows.pop_back();
        if (ways[cell] == 0 || !is_spare(ways, cell)) {
            continue;
        }
        ways[cell] = 0;
        for_each_neighbour(ways, cell, [&](Cell next) {
            if (ways[next] != 0 && depth[next] >= depth[cell] && depth[next] != unreachable) {
                narrows.push_back(next); // It has had its turn, but may be spare now.
            }
        });
    }
}

/// The water with room to pivot, and a thread through each channel that leads from there to there.
Mask through_ways(std::vector<Cell> narrows, const Clearance& clearance) {
    Mask ways = clearance.map([](std::uint8_t room) -> std::uint8_t { return room >= room_to_pivot ? 1 : 0; });
    const SailingDistances depth = distances_into(narrows, ways, clearance);
    Mask worn = ways;
    for (const Cell cell : narrows) {
        worn[cell] = depth[cell] != unreachable ? 1 : 0;
    }
    // Most narrows are only the rim, and leaving them out saves most of the work.
    std::erase_if(narrows, [&](Cell cell) { return depth[cell] <= rim || depth[cell] == unreachable; });
    wear_away(worn, narrows, depth);
    for (const Cell cell : narrows) {
        ways[cell] = worn[cell];
    }
    return ways;
}

} // namespace

void silt_up_pockets(Grid<Tile>& tiles, Tile silt, const Mask& keep_clear, Random& random) {
    const Clearance clearance = clearance_of(tiles);
    std::vector<Cell> narrows;
    for (const Cell cell : tiles.box()) {
        if (clearance[cell] >= fairway && clearance[cell] < room_to_pivot) {
            narrows.push_back(cell);
        }
    }
    const Mask ways = through_ways(narrows, clearance);
    std::erase_if(narrows, [&](Cell cell) { return ways[cell] != 0; });
    const SailingDistances depth = distances_into(narrows, ways, clearance);
    std::erase_if(narrows, [&](Cell cell) { return depth[cell] <= deepest_pocket || depth[cell] == unreachable; });

    const SailingDistances spread = sailing_distances(clearance, narrows, {.needed = 1, .limit = silt_spread});
    for (const Cell cell : tiles.box()) {
        if (spread[cell] != unreachable && keep_clear[cell] == 0) {
            tiles[cell] = silt;
        }
    }
    if (silt == Tile::land) {
        for (const Cell cell : narrows) {
            if (keep_clear[cell] == 0 && random.one_in(cells_per_grove)) {
                grow_blob(tiles, cell, grove_side, Tile::tree, Tile::land, random);
            }
        }
    }
}

} // namespace broadside::sea
