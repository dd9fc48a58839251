#include "view/scenery/painters.hpp"

namespace broadside::view::scenery {
namespace {

using enum Colour;
using sea::Tile;

constexpr int wall_height = 5;

constexpr TileSet rubble_tiles{Tile::sunk_rubble, Tile::dry_rubble};
constexpr TileSet masonry_in_water{Tile::sea_wall, Tile::sea_tower, Tile::arch, Tile::sunk_rubble};
constexpr TileSet masonry_on_land{Tile::land_wall, Tile::land_tower, Tile::dry_rubble};

/// The joints between paving stones of 8 x 4 pixels.
Mask paving_joints() {
    return pattern({0xff, 0x80, 0x80, 0x80, 0xff, 0x08, 0x08, 0x08});
}

/// A floor, carried on under the edges of the masonry round it so that a breach shows no gap.
Mask floor_of(const Easel& easel, Tile floor, TileSet masonry) {
    const Mask cells = easel.squares({floor});
    return cells | (cells.grown(4) & easel.squares(masonry));
}

/// A slice through the walls at that height, with ragged ends beside the cells that have fallen.
Mask wall_plan(const Easel& easel, int height) {
    const Mask walls = easel.squares(wall_tiles, height);
    if (!easel.sees(rubble_tiles)) {
        return walls;
    }
    const Texture decay(texels_of(Grain::fine), easel.origin() + Point{0, height}, 1);
    const Mask fallen = easel.squares(rubble_tiles, height);
    return walls - (fallen.grown() & (decay > -0.3F)) - (fallen.grown(2) & (decay > 0.1F));
}

void paint_wall_faces(Easel& easel, const Mask& footing, const Mask& body) {
    const Mask foot = footing.edge(0, 1);
    easel.paint(body, stone_dark);
    easel.paint(foot.moved(0, -2) | (foot.swept(-1) & pattern({0b10001000})) |
                    (foot.moved(0, -3).swept(-1) & pattern({0b00100010})),
                stone_shadow);
    easel.paint(foot & easel.squares({Tile::sea_wall}), easel.arctic() ? ice_side : leaf_shadow);
}

/// A walk between two parapets, with notches along both.
void paint_wall_tops(Easel& easel, const Mask& top) {
    const Mask inner = top.shrunk();
    const Mask walk = inner.shrunk() & top.moved(1, 1) & top.moved(-1, -1) & top.moved(1, -1) & top.moved(-1, 1);
    const Mask sound = easel.grain(Grain::coarse, 1, 5) < 0.4F;
    const Mask notches = ((top.edge(0, 1) | top.edge(0, -1)) & pattern({0b00010001})) |
                         ((top.edge(1, 0) | top.edge(-1, 0)) & pattern({0, 0xff, 0, 0}));
    easel.paint(top, stone_sunlit);
    easel.paint(top.edge(0, -1) | top.edge(-1, 0) | walk.edge(0, 1).moved(0, 1), sand_dry);
    easel.paint(((walk.edge(0, -1) | walk.edge(-1, 0)) & sound) | top.edge(1, 0), stone);
    easel.paint(walk & paving_joints() & (easel.grain(Grain::fine, 1, 5) > 0.3F), stone);
    easel.paint(notches & sound, stone_dark);
}

/// Moss where a wall stands on land, or snow anywhere in the arctic.
void paint_wall_growth(Easel& easel, const Mask& body, const Mask& top) {
    const Field growth = easel.grain(Grain::coarse, 1, 6) + easel.grain(Grain::fine, 0.5F, 3);
    if (easel.arctic()) {
        easel.paint(top & (growth > 0.3F), white);
        return;
    }
    const Mask damp = easel.citadel() ? body : body & easel.squares({Tile::land_wall}, wall_height).swept(wall_height);
    const Mask moss = damp & (growth > 0.68F);
    easel.paint(moss, leaf_dark);
    easel.paint(moss & top, grass);
}

/// Only a south face can show its vault, so every arch also has a deck of planks to be known by.
void paint_arches(Easel& easel, const Mask& footing, const Mask& top) {
    const Mask spans = footing & easel.squares({Tile::arch});
    const Mask sill = spans & footing.edge(0, 1);
    const Mask vaults =
        (sill.moved(0, 1).swept(-3) & pattern({0b01111110})) | (sill.moved(0, -3) & pattern({0b00111100}));
    easel.paint(sill.swept(1 - wall_height), stone);
    easel.paint(vaults, sea_deep);
    easel.paint(vaults & vaults.edge(0, -1).swept(1), navy);

    const Mask deck = top & easel.squares({Tile::arch}, wall_height);
    const Mask planks = deck & top.shrunk();
    const Mask runs_east = top.edge(0, -1).swept(3) | top.edge(0, 1).swept(-3);
    easel.paint(planks, earth);
    easel.paint(planks & ((runs_east & pattern({0b10101010})) | (pattern({0xff, 0}) - runs_east)), timber);
    easel.raise_overhead((spans | deck).grown() - vaults);
}

} // namespace

void paint_sunken_floors(Easel& easel) {
    static constexpr Shade sunk{{sea_lagoon, sea_shallows, sea_shelf, sea_open, sea_deep, sea_shadow}};
    static constexpr Shade raised{{sea_deep, sea_open, sea_shelf, sea_shallows, sea_lagoon}};
    static constexpr Shade by_day{{sea_deep, sea_shelf}, {sea_open, sea_shelf, sea_shallows}};
    static constexpr Shade by_night{{sea_deep, sea_open}};
    if (!easel.sees({Tile::flooded})) {
        return;
    }
    const Texture stones = easel.grain(Grain::flags);
    const Field silt = easel.swell({40, 30}, 3, Topic::silt);
    const Mask floor = floor_of(easel, Tile::flooded, masonry_in_water);
    const Mask paved = floor & (silt + stones > -1.9F);
    const Mask joints = paving_joints();
    // The citadel's canals are most of its sea, and must stay quiet.
    easel.paint(easel.citadel() ? paved : floor, easel.citadel() ? by_night : by_day);
    easel.paint(paved & joints, sunk);
    easel.paint((paved - joints) & (stones > 0.82F), raised);

    // Where no wall stands, a kerb shows where the floor ends.
    const Mask platform = floor | easel.squares(masonry_in_water);
    const Mask kerb = (paved - platform.shrunk(3)) - joints;
    easel.paint(kerb, raised);
}

void paint_dry_floors(Easel& easel, const Field& inland) {
    if (!easel.sees({Tile::paving})) {
        return;
    }
    const Texture stones = easel.grain(Grain::flags, 0.3F);
    const Mask floor = floor_of(easel, Tile::paving, masonry_on_land) & (inland > 0.5F);
    const Mask joints = paving_joints();
    easel.paint(floor, stone);
    easel.paint((floor - joints) & (stones > 0.25F), stone_sunlit);
    easel.paint(floor & joints & (easel.grain(Grain::coarse, 1, 7) > -0.05F), stone_dark);
    const Mask overgrown = floor & (easel.swell({14, 14}, 1, Topic::weeds) + stones > 0.5F);
    easel.paint(overgrown, easel.arctic() ? white : grass);
    easel.paint(overgrown.edge(0, -1), easel.arctic() ? ice_top : leaf);
}

void paint_walls(Easel& easel) {
    if (!easel.sees(wall_tiles)) {
        return;
    }
    const Mask footing = wall_plan(easel, 0);
    const Mask top = wall_plan(easel, wall_height);
    const Mask body = footing.swept(-wall_height / 2) | top.swept(wall_height / 2);

    easel.paint((footing.moved(2, 1) | footing.moved(4, 2) | footing.moved(4, -1)) - footing, cast_shadow);
    const Mask lapping = (footing & easel.squares({Tile::sea_wall})).grown(2) - body.grown();
    easel.shimmer(lapping - easel.squares(masonry_on_land), sea_foam, 88);

    easel.paint(body.grown(), navy);
    paint_wall_faces(easel, footing, body);
    paint_wall_tops(easel, top);
    paint_wall_growth(easel, body, top);
    if (easel.sees({Tile::arch})) {
        paint_arches(easel, footing, top);
    }
}

} // namespace broadside::view::scenery
