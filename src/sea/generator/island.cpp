#include "sea/generator/island.hpp"

#include "sea/hex.hpp"

#include <vector>

namespace broadside::sea {
namespace {

constexpr std::int32_t cells_per_tree = 16;
constexpr std::int32_t lone_tree_odds = 32;

void remove_unordered(std::vector<Cell>& list, std::size_t index) {
    list[index] = list.back();
    list.pop_back();
}

} // namespace

Grid<Tile> grow_island(std::int32_t width, std::int32_t height, Random& random) {
    Grid<Tile> tiles(width, height, Tile::water);
    Grid<std::uint8_t> listed(width, height);
    const Box inside = tiles.box().grown(-1);
    std::vector<Cell> coast;
    Cell drawn = tiles.box().centre();
    listed[drawn] = 1;
    while (inside.contains(drawn)) {
        tiles[drawn] = Tile::land;
        for_each_neighbour(tiles, drawn, [&](Cell next) {
            if (listed[next] == 0) {
                listed[next] = 1;
                coast.push_back(next);
            }
        });
        const std::size_t index = random.index(coast.size());
        drawn = coast[index];
        remove_unordered(coast, index);
    }
    return tiles;
}

void plant_groves(Grid<Tile>& tiles, const Box& box, Random& random) {
    std::vector<Cell> bare;
    for (const Cell cell : box) {
        if (tiles[cell] == Tile::land) {
            bare.push_back(cell);
        }
    }
    for (std::int32_t wanted = box.area() / cells_per_tree; wanted > 0 && !bare.empty();) {
        const std::size_t index = random.index(bare.size());
        bool touches_tree = false;
        for_each_neighbour(tiles, bare[index],
                           [&](Cell next) { touches_tree = touches_tree || tiles[next] == Tile::tree; });
        if (touches_tree || random.one_in(lone_tree_odds)) {
            tiles[bare[index]] = Tile::tree;
            remove_unordered(bare, index);
            --wanted;
        }
    }
}

} // namespace broadside::sea
