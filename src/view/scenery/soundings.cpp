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

/// The middle of a cell is at least this many pixels from the shore, on its own side.
constexpr float least_inland = 3;
constexpr float least_offshore = 1.5F;
constexpr int sandbank_inland = 4;

bool is_dry(Tile tile) {
    return sea::on_land(tile) || tile == Tile::sandbank;
}

bool is_shoal(Tile tile) {
    return tile != Tile::water && tile != Tile::ice && tile != Tile::flooded && tile != Tile::sunk_rubble &&
           !is_dry(tile);
}

sea::Grid<Tile> with_apron(const sea::Chart& chart) {
    sea::Grid<Tile> tiles(chart.width() + 2 * sounding_apron, chart.height() + 2 * sounding_apron);
    for (int y = 0; y < tiles.height(); ++y) {
        const std::span row(&chart.tiles()[chart.box().nearest_to({0, y - sounding_apron})],
                            static_cast<std::size_t>(chart.width()));
        Tile* next = std::fill_n(&tiles[{0, y}], sounding_apron, row.front());
        std::fill_n(std::copy(row.begin(), row.end(), next), sounding_apron, row.back());
    }
    return tiles;
}

sea::Clearance distances_to(const sea::Grid<Tile>& tiles, bool (*wanted)(Tile)) {
    std::array<std::uint8_t, sea::tile_count> marks{};
    for (std::size_t tile = 0; tile < marks.size(); ++tile) {
        marks[tile] = wanted(static_cast<Tile>(tile)) ? 1 : 0;
    }
    return sea::clearance_among(tiles.map([&](Tile tile) { return marks[static_cast<std::size_t>(tile)]; }));
}

/// Pixels inland, or negative at sea.
sea::Grid<std::int16_t> distances_inland(const sea::Grid<Tile>& tiles) {
    const sea::Clearance offshore = distances_to(tiles, is_dry);
    const sea::Clearance ashore = distances_to(tiles, [](Tile tile) { return !sea::on_land(tile); });
    sea::Grid<std::int16_t> inland(tiles.width(), tiles.height());
    std::transform(offshore.values().begin(), offshore.values().end(), ashore.values().begin(), inland.values().begin(),
                   [](int out, int in) {
                       return static_cast<std::int16_t>(out > 0 ? -std::min(out, furthest_sounding)
                                                                : std::clamp(in, sandbank_inland, furthest_sounding));
                   });
    return inland;
}

/// A value that has been moved about, put back on the same side of the shore as `original` if it has strayed.
float on_the_side_of(float original, float moved) {
    return original > 0 ? std::max(moved, least_inland) : std::min(moved, -least_offshore);
}

} // namespace

Soundings::Soundings(const sea::Chart& chart) : soundings_(chart.width(), chart.height()) {
    const sea::Grid<Tile> tiles = with_apron(chart);
    const sea::Grid<std::int16_t> rough = distances_inland(tiles);
    const sea::Clearance from_shoal = distances_to(tiles, is_shoal);
    for (const Cell cell : chart.box()) {
        const Cell place = cell + Cell{sounding_apron, sounding_apron};
        const int around = rough[place + Cell{1, 0}] + rough[place - Cell{1, 0}] + rough[place + Cell{0, 1}] +
                           rough[place - Cell{0, 1}];
        const float smoothed = on_the_side_of(rough[place], static_cast<float>(3 * rough[place] + around) * (1.0F / 7));
        soundings_[cell] = {static_cast<std::int8_t>(nearest(smoothed * steps_per_pixel)), from_shoal[place]};
    }
}

float Soundings::coast(Cell cell) const {
    constexpr float waviness = 2.6F;
    const float even = inland(cell);
    return on_the_side_of(even, even + waviness * rolling(spot_of(corner_of(cell)) * (1.0F / 13), Topic::coast));
}

float Soundings::depth(Cell cell) const {
    constexpr float shoal_depth = 10;
    constexpr float shoal_slope = 1.3F;
    constexpr float unevenness = 0.3F;
    const float from_shoal = at(cell).from_shoal;
    const float even = std::min(-inland(cell), shoal_depth + shoal_slope * from_shoal);
    return even * (1 + unevenness * rolling(spot_of(corner_of(cell)) * (1.0F / 34), Topic::depths));
}

} // namespace broadside::view::scenery
