#include "view/scenery/soundings.hpp"

#include "sea/route.hpp"
#include "view/scenery/noise.hpp"
#include "view/scenery/patch.hpp"

namespace broadside::view::scenery {
namespace {

using sea::Tile;

/// Clearance takes the grid's edge for an obstacle, so the chart is sounded with this many cells added all round.
constexpr int sounding_apron = 7;
constexpr int furthest_sounding = sounding_apron * pixels_per_cell - 4;

/// Pixels inland at the least, for a cell of land and for a sandbank, and at sea at the least for one of water.
constexpr int least_inland = 3;
constexpr int least_offshore = 1;

bool is_dry(Tile tile) {
    return sea::on_land(tile) || tile == Tile::sandbank;
}

bool is_shoal(Tile tile) {
    return tile != Tile::water && tile != Tile::ice && tile != Tile::flooded && !is_dry(tile);
}

sea::Grid<Tile> with_apron(const sea::Chart& chart) {
    sea::Grid<Tile> tiles(chart.width() + 2 * sounding_apron, chart.height() + 2 * sounding_apron);
    for (const Cell cell : tiles.box()) {
        tiles[cell] = chart.tiles()[kept_within(chart.box(), cell - Cell{sounding_apron, sounding_apron})];
    }
    return tiles;
}

sea::Clearance distances_to(const sea::Grid<Tile>& tiles, bool (*wanted)(Tile)) {
    std::array<std::uint8_t, sea::tile_count> marks{};
    for (std::size_t tile = 0; tile < marks.size(); ++tile) {
        marks[tile] = wanted(static_cast<Tile>(tile)) ? 1 : 0;
    }
    sea::Grid<std::uint8_t> marked(tiles.width(), tiles.height());
    std::transform(tiles.values().begin(), tiles.values().end(), marked.values().begin(),
                   [&](Tile tile) { return marks[static_cast<std::size_t>(tile)]; });
    return sea::clearance_among(std::move(marked));
}

} // namespace

Soundings::Soundings(const sea::Chart& chart) : inland_(chart.width(), chart.height()) {
    const sea::Grid<Tile> tiles = with_apron(chart);
    const sea::Clearance offshore = distances_to(tiles, is_dry);
    const sea::Clearance ashore = distances_to(tiles, [](Tile tile) { return !sea::on_land(tile); });
    from_shoal_ = distances_to(tiles, is_shoal);

    const auto rough = [&](Cell cell) {
        return offshore[cell] > 0 ? -std::min<int>(offshore[cell], furthest_sounding)
                                  : std::clamp<int>(ashore[cell], least_inland, furthest_sounding);
    };
    for (const Cell cell : chart.box()) {
        const Cell at = cell + Cell{sounding_apron, sounding_apron};
        const int around =
            rough(at + Cell{1, 0}) + rough(at - Cell{1, 0}) + rough(at + Cell{0, 1}) + rough(at - Cell{0, 1});
        const int halves = (2 * rough(at) + around) / 3;
        inland_[cell] = static_cast<std::int8_t>(offshore[at] > 0 ? std::min(halves, -2 * least_offshore - 1)
                                                                  : std::max(halves, 2 * least_inland - 1));
    }
}

float Soundings::inland(Cell cell) const {
    return static_cast<float>(inland_[kept_within(inland_.box(), cell)]) / 2;
}

float Soundings::depth(Cell cell) const {
    constexpr float shoal_depth = 10;
    constexpr float shoal_slope = 1.3F;
    constexpr float unevenness = 0.3F;
    const float from_shoal = from_shoal_[kept_within(inland_.box(), cell) + Cell{sounding_apron, sounding_apron}];
    const float even = std::min(-inland(cell), shoal_depth + shoal_slope * from_shoal);
    return even * (1 + unevenness * rolling(spot_of(corner_of(cell)) * (1.0F / 34), 0));
}

} // namespace broadside::view::scenery
