#pragma once

#include "sea/breaches.hpp"
#include "view/scenery/noise.hpp"
#include "view/scenery/patch.hpp"

namespace broadside::view::scenery {

class TileSet {
public:
    constexpr TileSet(std::initializer_list<sea::Tile> tiles) {
        for (const sea::Tile tile : tiles) {
            add(tile);
        }
    }

    constexpr void add(sea::Tile tile) { bits_ |= 1U << static_cast<unsigned>(tile); }
    [[nodiscard]] constexpr bool meets(TileSet other) const { return (bits_ & other.bits_) != 0; }
    [[nodiscard]] constexpr bool contains(sea::Tile tile) const { return meets({tile}); }

private:
    std::uint32_t bits_ = 0;
};

inline constexpr TileSet wall_tiles{sea::Tile::sea_wall, sea::Tile::land_wall, sea::Tile::arch};
inline constexpr TileSet tower_tiles{sea::Tile::sea_tower, sea::Tile::land_tower};

/// When in the cycle a pixel shows its other colour. Both are in beats, and the start wraps.
struct Spell {
    float start = 0;
    float beats = 0;
};

/// One patch while it is being painted. Masks and fields cover a working square that is a margin wider than the patch
/// on every side; so long as a painter moves and grows things by no more than that, patches meet without seams.
class Easel {
public:
    static constexpr int margin = (work_side - patch_side) / 2;

    /// `first` is the patch's north-west cell.
    Easel(const sea::Chart& chart, const sea::Breaches& breaches, Cell first);

    [[nodiscard]] const sea::Chart& chart() const { return chart_; }
    [[nodiscard]] bool arctic() const { return chart_.biome() == sea::Biome::arctic; }
    [[nodiscard]] bool citadel() const { return chart_.biome() == sea::Biome::citadel; }

    /// The cells of the working square.
    [[nodiscard]] sea::Box cells() const { return cells_; }
    /// The pixel of the chart at the working square's corner.
    [[nodiscard]] Point origin() const { return corner_of(cells_.corner); }

    /// As it looks now. Cells beyond the chart's edge repeat the edge.
    [[nodiscard]] sea::Tile tile(Cell cell) const {
        const Cell place = cell - cells_.grown(remembered_rings).corner;
        return tiles_.contains(place) ? tiles_[place] : look_up(cell);
    }
    /// Whether any of these is in the working square or next to it.
    [[nodiscard]] bool sees(TileSet tiles) const { return nearby_.meets(tiles); }

    /// A cell's pixels in the working square.
    [[nodiscard]] Rect square(Cell cell) const {
        return Rect{0, 0, pixels_per_cell, pixels_per_cell}.moved(corner_of(cell) - origin());
    }

    /// The cells with those tiles, as squares. Raising them by up to a cell here uses none of the margin.
    [[nodiscard]] Mask squares(TileSet tiles, int raised = 0) const;
    /// Those cells rounded off: roughly, the pixels to their edge, from -8 outside to 8 inside.
    [[nodiscard]] Field rounded(TileSet tiles) const;

    /// `value_at(cell)` for each of the cells that a field's surface passes through.
    [[nodiscard]] Field::Nodes nodes(auto value_at) const {
        Field::Nodes values;
        Cell cell = cells_.grown(Field::node_rings).corner;
        for (auto& column : values) {
            for (int y = 0; std::int16_t& node : column) {
                node = Field::fixed(value_at(cell + Cell{0, y++}));
            }
            ++cell.x;
        }
        return values;
    }

    /// The smooth surface that takes `value_at(cell)` at each cell's centre.
    [[nodiscard]] Field surface(auto value_at) const { return Field::through(nodes(value_at)); }

    /// Noise of up to `strength` either way, with features of about `size` pixels, which should be 12 or more.
    [[nodiscard]] Field swell(Spot size, float strength, Topic topic) const;
    /// Each `variant` is another part of the texture.
    [[nodiscard]] Texture grain(Grain grain, float strength = 1, int variant = 0) const;

    void paint(const Mask& mask, Colour colour);
    void paint(const Mask& mask, const Shade& shade);
    /// The patch in the chart's coordinates, for sprites.
    [[nodiscard]] Canvas canvas() { return Canvas(image_).from(-(origin() + Point{margin, margin})); }

    /// Makes a pixel of the chart show `paint` for a spell, unless something is painted over it later.
    void flicker(Point pixel, Paint paint, Spell spell);

    /// `spell_at` is given points of the working square.
    void flicker(const Mask& mask, Paint paint, auto spell_at) {
        (mask & inside()).for_each([&](Point p) { add_flicker(p - Point{margin, margin}, paint, spell_at(p)); });
    }

    /// Makes the pixels flicker for that many beats, in drifting blotches.
    void shimmer(const Mask& mask, Paint paint, float beats);

    /// Whatever ends up in those pixels is drawn again over torpedoes.
    void raise_overhead(const Mask& mask) { overhead_ = overhead_ | mask; }

    /// The part of the working square that is the patch.
    static const Mask& inside();

    /// The patch in its biome's colours, with no flicker lit.
    [[nodiscard]] Patch finish() &&;

private:
    /// Rings of cells round the working square whose tiles are kept at hand: a field's nodes, and their neighbours.
    static constexpr int remembered_rings = Field::node_rings + 1;

    struct PendingFlicker {
        std::uint16_t place; ///< Row by row.
        Colour beneath;
        Colour colour;
        Beats beats;
    };

    [[nodiscard]] sea::Tile look_up(Cell cell) const;
    [[nodiscard]] std::vector<Flicker> settle_flickers(const Shade& mood);

    /// `p` is a point of the patch.
    void add_flicker(Point p, Paint paint, Spell spell) {
        const Colour beneath = image_.row(p.y)[p.x];
        const Colour colour = paint.shade != nullptr ? (*paint.shade)(beneath) : paint.colour;
        if (colour != beneath && spell.beats >= 1) {
            flickers_.push_back({static_cast<std::uint16_t>(p.y * patch_side + p.x), beneath, colour,
                                 Beats(static_cast<int>(spell.start), static_cast<int>(spell.beats))});
        }
    }

    const sea::Chart& chart_;
    const sea::Breaches& breaches_;
    sea::Box cells_;
    sea::Grid<sea::Tile> tiles_;
    TileSet nearby_{};
    Image image_{patch_side, patch_side};
    std::vector<PendingFlicker> flickers_;
    Mask overhead_;
};

} // namespace broadside::view::scenery
