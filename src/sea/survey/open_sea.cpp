#include "sea/survey/open_sea.hpp"

#include "sea/materials.hpp"
#include "sea/survey/places.hpp"

#include <algorithm>
#include <utility>

namespace broadside::sea {
namespace {

constexpr std::int32_t cells_under_a_hull = 14;

/// Whether it has water enough for one ship, and water along at least half of its border.
bool open_to_the_sea(const Grid<Tile>& tiles) {
    const Box inside = tiles.box().grown(-1);
    std::int32_t water = 0;
    std::int32_t wet_border_lead = 0;
    for (const Cell cell : tiles.box()) {
        const bool wet = is_deep_water(tiles[cell]);
        water += wet ? 1 : 0;
        if (!inside.contains(cell)) {
            wet_border_lead += wet ? 1 : -1;
        }
    }
    return water >= cells_under_a_hull && wet_border_lead >= 0;
}

} // namespace

Sketch with_sea_room(Sketch sketch) {
    const bool has_spawns =
        std::any_of(sketch.spawns.begin(), sketch.spawns.end(), [](auto cell) { return cell.has_value(); });
    if (has_spawns || !open_to_the_sea(sketch.tiles) ||
        find_berths(sketch, clearance_of(sketch.tiles), roomy_berthing)) {
        return sketch;
    }
    const Box screen = box_of(Size::small);
    Grid<Tile> tiles(std::max(screen.width, sketch.tiles.width()), std::max(screen.height, sketch.tiles.height()));
    const Cell shift = tiles.box().centre() - sketch.tiles.box().centre();
    for (const Cell cell : sketch.tiles.box()) {
        tiles[cell + shift] = sketch.tiles[cell];
    }
    for (auto* list : {&sketch.pickups, &sketch.whirlpools, &sketch.springs}) {
        for (Cell& cell : *list) {
            cell = cell + shift;
        }
    }
    sketch.tiles = std::move(tiles);
    return sketch;
}

} // namespace broadside::sea
