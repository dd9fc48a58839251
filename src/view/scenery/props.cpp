#include "view/scenery/painters.hpp"
#include "view/scenery/sprites.hpp"

namespace broadside::view::scenery {
namespace {

using sea::Graphic;
using sea::Tile;

/// Something that stands up, and is drawn from a sprite.
struct Prop {
    const Image* image;
    Point foot; ///< The middle of its bottom row.
    Point shadow{2, 2};
    bool awash = false; ///< Foam laps round its foot.
    bool lit = false;   ///< Its lamps show in the water.

    [[nodiscard]] Point corner() const { return foot - Point{image->width() / 2, image->height() - 1}; }
};

using Props = std::vector<Prop>;

constexpr TileSet tower_tiles{Tile::sea_tower, Tile::land_tower};
constexpr TileSet standing_tiles{Tile::tree,       Tile::sea_tower, Tile::land_tower, Tile::sunk_rubble,
                                 Tile::dry_rubble, Tile::flooded,   Tile::rock,       Tile::lighthouse};
constexpr TileSet hiding_tiles{Tile::sea_wall, Tile::land_wall, Tile::arch};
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
    const sea::Chart& chart = easel.chart();
    const Cell first = cell - Cell{towers_beyond(chart, cell, {-1, 0}) % 2, towers_beyond(chart, cell, {0, -1}) % 2};
    bool square = true;
    for (const Cell part : sea::Box{first, 2, 2}) {
        square = square && tower_tiles.contains(chart.tiles().at(part));
    }
    const bool awash = easel.tile(cell) == Tile::sea_tower;
    if (!square) {
        props.push_back({&variant_of(Sprite::turret, luck.next()), corner_of(cell) + Point{4, 9}, {4, 1}, awash});
    } else if (cell == first) {
        const Sprite kind = easel.citadel() ? Sprite::keep : Sprite::tower;
        props.push_back(
            {&variant_of(kind, luck.next()), corner_of(cell) + Point{8, 16}, {5, 2}, awash, easel.citadel()});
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
    Random luck = luck_at(corner_of(cell), 4);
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
    Random luck = luck_at(corner_of(thing.cell), 5);
    const bool afloat = thing.graphic == Graphic::brash;
    props.push_back({.image = &variant_of(sprite_for(thing.graphic, easel.arctic()), thing.hue),
                     .foot = middle_of(thing.cell) + Point{0, 2} + jitter(luck, 2),
                     .shadow = afloat ? Point{} : Point{2, 1},
                     .awash = !afloat && easel.tile(thing.cell) == Tile::reef});
}

/// Everything that could show in the patch, from north to south.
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
    std::stable_sort(props.begin(), props.end(), [](const Prop& a, const Prop& b) { return a.foot.y < b.foot.y; });
    return props;
}

void add_silhouette(Mask& mask, const Image& image, Point corner) {
    const Rect area = intersection(image.bounds().moved(corner), {0, 0, work_side, work_side});
    for (int y = area.y; y < area.bottom(); ++y) {
        const Colour* row = image.row(y - corner.y);
        for (int x = area.x; x < area.right(); ++x) {
            mask[y] |= Mask::Row{row[x - corner.x] != Colour::clear} << x;
        }
    }
}

/// Shadows are gathered first, so that two that overlap are no darker than one.
void paint_shadows_and_foam(Easel& easel, const Props& props) {
    static constexpr Shade on_snow =
        Shade{{Colour::white, Colour::violet}, {Colour::ice_top, Colour::violet}}.then(darker).then(
            {{Colour::violet_dark, Colour::ice_side}});
    Mask shadows;
    Mask feet;
    for (const Prop& prop : props) {
        const Point corner = prop.corner() - easel.origin();
        if (prop.shadow != Point{}) {
            add_silhouette(shadows, *prop.image, corner + prop.shadow);
        }
        if (prop.awash) {
            Mask outline;
            add_silhouette(outline, *prop.image, corner);
            const int wet = std::min(prop.image->height() / 2, 8);
            feet = feet | (outline & Mask::of({0, corner.y + prop.image->height() - wet, work_side, wet}));
        }
    }
    easel.paint(shadows, easel.arctic() ? on_snow : darker);
    if (!feet.empty()) {

        easel.paint(feet.grown(), Colour::sea_foam);
        easel.shimmer(feet.grown(2) - feet.grown(), Colour::sea_foam, 44);
    }
}

/// By night the lamps of a tower that stands in the sea dance on the water below it.
void paint_reflection(Easel& easel, Point foot) {
    constexpr std::array half_widths{3, 4, 2, 3, 1};
    Random luck = luck_at(foot, 11);
    for (int row = 0; const int half : half_widths) {
        const int start = luck.below(beats_per_cycle);
        const Colour colour = row < 2 ? Colour::gold : Colour::gold_dark;
        for (int x = -half; x <= half; ++x) {
            const Point pixel = foot + Point{x, 4 + 2 * row};
            if (is_water(easel.canvas().at(pixel))) {
                const auto beats = static_cast<float>(40 - 28 * std::abs(x) / half);
                for (const int lead : {0, beats_per_cycle / 2}) {
                    easel.flicker(pixel, colour, {static_cast<float>(start + lead + 2 * x) - beats / 2, beats});
                }
            }
        }
        ++row;
    }
}

} // namespace

void paint_standing(Easel& easel, const Soundings& soundings) {
    Props props = props_near(easel, soundings);
    const auto in_front = std::stable_partition(props.begin(), props.end(), [&](const Prop& prop) {
        const Cell cell = cell_under(prop.foot - Point{0, 2});
        return !tower_tiles.contains(easel.tile(cell)) && hiding_tiles.contains(easel.tile(cell + Cell{0, 1}));
    });
    const auto draw = [canvas = easel.canvas()](const Prop& prop) { canvas.blit(*prop.image, prop.corner()); };
    if (!props.empty()) {
        paint_shadows_and_foam(easel, props);
    }
    for (const Prop& prop : props) {
        if (prop.lit) {
            paint_reflection(easel, prop.foot);
        }
    }
    std::for_each(props.begin(), in_front, draw);
    paint_walls(easel);
    std::for_each(in_front, props.end(), draw);
}

} // namespace broadside::view::scenery
