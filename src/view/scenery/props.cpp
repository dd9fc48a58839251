#include "view/scenery/props.hpp"

#include "view/scenery/sprites.hpp"

namespace broadside::view::scenery {
namespace {

using sea::Graphic;
using sea::Tile;

constexpr TileSet standing_tiles{Tile::tree,       Tile::sea_tower, Tile::land_tower, Tile::sunk_rubble,
                                 Tile::dry_rubble, Tile::flooded,   Tile::rock,       Tile::lighthouse};

constexpr float palm_reach = 12; ///< Only trees nearer the shore than this can be palms.

/// How many cells of tower lie in a row beyond `cell`.
int towers_beyond(const sea::Chart& chart, Cell cell, Cell step) {
    int count = 0;
    while (tower_tiles.contains(chart.tiles().at(cell = cell + step))) {
        ++count;
    }
    return count;
}

/// A square of four cells is one great tower, drawn from its north-west cell. Any other cell is a turret.
void add_tower(Props& props, const Easel& easel, Cell cell, Random& luck) {
    const std::optional<sea::Box> square = great_tower_at(easel.chart(), cell);
    const bool awash = easel.tile(cell) == Tile::sea_tower;
    if (!square) {
        props.push_back({&variant_of(Sprite::turret, luck.next()), corner_of(cell) + Point{4, 9}, {4, 1}, awash});
    } else if (cell == easel.chart().box().nearest_to(square->corner)) {
        const Sprite kind = easel.citadel() ? Sprite::keep : Sprite::tower;
        props.push_back(
            {&variant_of(kind, luck.next()), corner_of(square->corner) + Point{8, 16}, {5, 2}, awash, easel.citadel()});
    }
}

void add_tree(Props& props, const Easel& easel, float inland, Cell cell, Random& luck) {
    const Sprite tropical =
        inland < palm_reach * static_cast<float>(luck.between(50, 100)) / 100 ? Sprite::palm : Sprite::crown;
    const Image& image = variant_of(easel.arctic() ? Sprite::pine : tropical, luck.next());
    // Odd rows stand further east, as the hexes that the grove grew on do.
    props.push_back({&image, middle_of(cell) + Point{(cell.y & 1) * 4 - 2, 3} + jitter(luck, 1)});
    if (!easel.arctic() && inland > palm_reach) {
        const Point foot = middle_of(cell) + Point{0, 3} + jitter(luck, 6);
        if (TileSet{Tile::land, Tile::tree}.contains(easel.tile(cell_under(foot)))) {
            props.push_back({&variant_of(Sprite::shrub, luck.next()), foot, {1, 1}});
        }
    }
}

/// Ships sail over sunk rubble, so it lies under the surface, in the water's colours.
void add_rubble(Props& props, Cell cell, bool sunk, Random& luck) {
    for (int stone = 0; stone < (sunk ? 2 : 4); ++stone) {
        const Image& image = variant_of(sunk ? Sprite::sunken_block : Sprite::rubble, luck.next());
        props.push_back({&image, middle_of(cell) + Point{0, 2} + jitter(luck, 3), sunk ? Point{} : Point{1, 1}});
    }
}

void add_tile(Props& props, const Easel& easel, const Soundings& soundings, Cell cell) {
    const Tile tile = easel.tile(cell);
    if (!standing_tiles.contains(tile)) {
        return;
    }
    Random luck = luck_at(corner_of(cell), Topic::props);
    const std::uint64_t choice = luck.next();
    switch (tile) {
    case Tile::tree: add_tree(props, easel, soundings.inland(cell), cell, luck); break;
    case Tile::sea_tower:
    case Tile::land_tower: add_tower(props, easel, cell, luck); break;
    case Tile::sunk_rubble:
    case Tile::dry_rubble: add_rubble(props, cell, tile == Tile::sunk_rubble, luck); break;
    case Tile::flooded:
        if (luck.one_in(28)) {
            add_rubble(props, cell, true, luck);
        }
        break;
    case Tile::rock:
        props.push_back(
            {&variant_of(Sprite::stack, choice), middle_of(cell) + Point{0, 4} + jitter(luck, 1), {3, 1}, true});
        break;
    case Tile::lighthouse:
        props.push_back({&variant_of(Sprite::lighthouse, choice), middle_of(cell) + Point{0, 4}, {4, 2}});
        break;
    default: break;
    }
}

Sprite sprite_for(Graphic graphic, bool arctic) {
    switch (graphic) {
    case Graphic::boulder: return arctic ? Sprite::snowy_boulder : Sprite::boulder;
    case Graphic::shrub: return arctic ? Sprite::snowy_boulder : Sprite::shrub;
    case Graphic::palm: return arctic ? Sprite::sapling : Sprite::palm;
    case Graphic::hut: return arctic ? Sprite::cabin : Sprite::hut;
    case Graphic::column: return Sprite::column;
    case Graphic::banner: return Sprite::banner;
    case Graphic::rock_tip: return Sprite::rock_tip;
    case Graphic::wreck: return Sprite::wreck;
    case Graphic::brash: break;
    }
    return Sprite::brash;
}

void add_static(Props& props, const Easel& easel, const sea::Static& thing) {
    if (thing.graphic == Graphic::banner) {
        return;
    }
    Random luck = luck_at(corner_of(thing.cell), Topic::statics);
    const bool afloat = thing.graphic == Graphic::brash;
    props.push_back({.image = &variant_of(sprite_for(thing.graphic, easel.arctic()), thing.hue),
                     .foot = middle_of(thing.cell) + Point{0, 2} + jitter(luck, 2),
                     .shadow = afloat ? Point{} : Point{2, 1},
                     .awash = !afloat && easel.tile(thing.cell) == Tile::reef});
}

} // namespace

std::optional<sea::Box> great_tower_at(const sea::Chart& chart, Cell cell) {
    const auto cells_before = [&](Cell step) {
        const bool cut_off = !chart.contains(cell - step) && towers_beyond(chart, cell, step) == 0;
        return cut_off ? 1 : towers_beyond(chart, cell, Cell{} - step) % 2;
    };
    const sea::Box square{cell - Cell{cells_before({1, 0}), cells_before({0, 1})}, 2, 2};
    for (const Cell part : square.clipped(chart.box())) {
        if (!tower_tiles.contains(chart.tiles()[part])) {
            return std::nullopt;
        }
    }
    return square;
}

Props props_near(const Easel& easel, const Soundings& soundings) {
    constexpr int tallest = 5; // In cells: the lighthouse.
    sea::Box reach = easel.cells().grown(2);
    reach.height += tallest - 2;
    reach = reach.clipped(easel.chart().box());
    Props props;
    for (const Cell cell : reach) {
        add_tile(props, easel, soundings, cell);
    }
    for (const sea::Static& thing : easel.chart().statics().within(reach)) {
        add_static(props, easel, thing);
    }
    // An insertion sort: they are nearly in order already, and ties must fall the same way in every patch.
    const auto further_north = [](const Prop& a, const Prop& b) { return a.foot.y < b.foot.y; };
    for (auto next = props.begin(); next != props.end(); ++next) {
        std::rotate(std::upper_bound(props.begin(), next, *next, further_north), next, next + 1);
    }
    return props;
}

} // namespace broadside::view::scenery
