#include "sea/survey/survey.hpp"

#include "sea/materials.hpp"
#include "sea/survey/dressing.hpp"
#include "sea/survey/levels.hpp"
#include "sea/survey/places.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace broadside::sea {
namespace {

/// Text has one character for a mark and the water under it, so that water is made to match its sides.
void settle_water_under(const Marks& marks, Grid<Tile>& tiles) {
    const std::vector<Cell> marked = occupied_cells(marks);
    for (const Cell cell : marked) {
        tiles[cell] = Tile::water;
    }
    for (const Cell cell : marked) {
        if (tiles.at(cell - Cell{1, 0}) == Tile::flooded && tiles.at(cell + Cell{1, 0}) == Tile::flooded) {
            tiles[cell] = Tile::flooded;
        }
    }
}

Berths berths_of(const Sketch& sketch, const Clearance& clearance) {
    for (std::size_t seat = 0; seat < spawn_count; ++seat) {
        if (const auto cell = sketch.spawns[seat]; cell && clearance[*cell] < fairway) {
            throw std::runtime_error(
                fmt::format("the chart has no room for a ship at spawn {}: it needs water on all sides", seat + 1));
        }
    }
    const auto berths = find_berths(sketch, clearance, cramped_berthing);
    if (!berths) {
        throw std::runtime_error("the chart has no room for ships: four of them need a larger stretch of open water");
    }
    return *berths;
}

Marks marks_of(const Sketch& sketch, const Clearance& clearance) {
    const Berths berths = berths_of(sketch, clearance);
    Marks marks{.pickups = sketch.pickups, .whirlpools = sketch.whirlpools, .springs = sketch.springs};
    marks.lighthouse = find_lighthouse(sketch.tiles, clearance, berths);
    for (std::size_t seat = 0; seat < spawn_count; ++seat) {
        marks.spawns[seat] = {berths[seat], find_heading(clearance, berths[seat], marks.lighthouse)};
    }
    if (marks.pickups.empty()) {
        marks.pickups = find_pickups(clearance, marks);
    }
    for (auto* list : {&marks.pickups, &marks.whirlpools, &marks.springs}) {
        std::sort(list->begin(), list->end(), reads_before);
    }
    return marks;
}

} // namespace

Chart survey(Sketch sketch) {
    const Clearance clearance = clearance_of(sketch.tiles);
    Sections sections{.biome = sketch.biome, .marks = marks_of(sketch, clearance), .tiles = std::move(sketch.tiles)};
    settle_water_under(sections.marks, sections.tiles);
    sections.terrain = terrain_of(sections.tiles);
    sections.statics = dress(sections.tiles);
    sections.levels = water_levels(sections.tiles, clearance, sections.marks);
    return Chart(std::move(sections));
}

} // namespace broadside::sea
