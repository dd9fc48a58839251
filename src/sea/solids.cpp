#include "sea/solids.hpp"

namespace broadside::sea {

Terrain Terrain::build(const Grid<Ground>& ground, std::span<const PlacedSolid> placed) {
    Terrain terrain{.width = ground.width()};
    terrain.base = in_blocks(ground);

    terrain.first_index.resize(IndexBlocks::count(ground.width(), ground.height()));
    for (const PlacedSolid& item : placed) {
        terrain.first_index[IndexBlocks::holding(item.cell, terrain.width)] = 1;
    }
    std::uint32_t runs = 0;
    for (std::uint32_t& offset : terrain.first_index) {
        if (offset != 0) {
            offset = runs + 1;
            runs += IndexBlocks::cells_each;
        }
    }

    terrain.second_index.resize(runs);
    const auto run_of = [&](Cell cell) -> Run& {
        const std::uint32_t offset = terrain.first_index[IndexBlocks::holding(cell, terrain.width)];
        return terrain.second_index[offset - 1 + IndexBlocks::place_of(cell)];
    };
    for (const PlacedSolid& item : placed) {
        ++run_of(item.cell).count;
    }
    std::uint32_t start = 0;
    for (Run& run : terrain.second_index) {
        const std::uint32_t count = run.count;
        run = Run::of(count == 0 ? 0 : start, 0);
        start += count;
    }

    terrain.solids.resize(placed.size());
    for (const PlacedSolid& item : placed) {
        Run& run = run_of(item.cell);
        terrain.solids[std::size_t{run.start} + run.count] = item.solid;
        ++run.count;
    }
    return terrain;
}

} // namespace broadside::sea
