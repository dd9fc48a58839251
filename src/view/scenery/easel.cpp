#include "view/scenery/easel.hpp"

#include "view/scenery/mood.hpp"

#include <cstring>

namespace broadside::view::scenery {
namespace {

constexpr std::size_t usual_flickers = 1024;
constexpr Point to_patch{-Easel::margin, -Easel::margin};

/// For each set of eight pixels, eight bytes that are all ones where a pixel is in the set.
constexpr auto byte_masks = [] {
    std::array<std::uint64_t, 256> masks{};
    for (std::size_t set = 0; set < masks.size(); ++set) {
        std::array<std::uint8_t, 8> bytes{};
        for (std::size_t x = 0; x < bytes.size(); ++x) {
            bytes[x] = (set >> x & 1) != 0 ? 0xff : 0;
        }
        masks[set] = std::bit_cast<std::uint64_t>(bytes);
    }
    return masks;
}();

} // namespace

Easel::Easel(const sea::Chart& chart, const sea::Breaches& breaches, Cell first)
    : chart_(chart), breaches_(breaches),
      cells_(
          sea::Box{first, patch_side / pixels_per_cell, patch_side / pixels_per_cell}.grown(margin / pixels_per_cell)) {
    const sea::Box remembered = cells_.grown(remembered_rings);
    tiles_ = {remembered.width, remembered.height};
    for (const Cell cell : remembered) {
        tiles_[cell - remembered.corner] = look_up(cell);
    }
    flickers_.reserve(usual_flickers);
    for (const Cell cell : cells_.grown(1)) {
        nearby_.add(tile(cell));
    }
}

sea::Tile Easel::look_up(Cell cell) const {
    cell = chart_.box().nearest_to(cell);
    const sea::Tile whole = chart_.tiles()[cell];
    return sea::broken_form(whole) == whole ? whole : breaches_.tile_at(chart_, cell);
}

Mask Easel::squares(TileSet tiles, int raised) const {
    Mask mask;
    if (!sees(tiles)) {
        return mask;
    }
    for (const Cell cell : sea::Box{cells_.corner, cells_.width, cells_.height + 1}) {
        if (tiles.contains(tile(cell))) {
            mask.add(square(cell).moved({0, -raised}));
        }
    }
    return mask;
}

Field Easel::rounded(TileSet tiles) const {
    const sea::Grid<std::uint8_t> held =
        tiles_.map([&](sea::Tile each) -> std::uint8_t { return tiles.contains(each); });
    const Cell first = cells_.grown(remembered_rings).corner;
    return surface([&](Cell cell) {
        const Cell place = cell - first;
        const auto row = [&](int south) {
            return held[place + Cell{-1, south}] + 2 * held[place + Cell{0, south}] + held[place + Cell{1, south}];
        };
        const auto blurred = static_cast<float>(row(-1) + 2 * row(0) + row(1) - 8);
        return held[place] != 0 ? std::max(blurred, 2.5F) : std::min(blurred, -1.0F);
    });
}

Field Easel::swell(Spot size, float strength, Topic topic) const {
    return surface([&](Cell cell) {
        const Spot at = spot_of(corner_of(cell));
        return strength * rolling({at.x / size.x, at.y / size.y}, topic);
    });
}

Texture Easel::grain(Grain grain, float strength, int variant) const {
    // Whole paving stones, so that `Grain::flags` keeps in step with the mortar.
    return {texels_of(grain), origin() + Point{variant * 40, variant * 56}, strength};
}

void Easel::paint(const Mask& mask, Colour colour) {
    const std::uint64_t eight_of_it = 0x0101010101010101U * static_cast<std::uint8_t>(colour);
    for (int y = 0; y < patch_side; ++y) {
        const Mask::Row row = mask[y + margin] >> margin;
        Colour* const pixels = image_.row(y);
        for (int x = 0; x < patch_side && row != 0; x += 8) {
            const std::uint64_t chosen = byte_masks[row >> x & 0xff];
            std::uint64_t eight = 0;
            std::memcpy(&eight, pixels + x, sizeof eight);
            eight ^= (eight ^ eight_of_it) & chosen;
            std::memcpy(pixels + x, &eight, sizeof eight);
        }
    }
}

void Easel::paint(const Mask& mask, const Shade& shade) {
    Colour* const pixels = image_.row(0);
    (mask & inside()).for_each([&](Point p) {
        Colour& pixel = pixels[(p.y - margin) * patch_side + p.x - margin];
        pixel = shade(pixel);
    });
}

void Easel::flicker(Point pixel, Paint paint, Spell spell) {
    if (const Point p = pixel - origin() + to_patch; image_.bounds().contains(p)) {
        add_flicker(p, paint, spell);
    }
}

void Easel::shimmer(const Mask& mask, Paint paint, float beats) {
    const Texture phase = grain(Grain::coarse, 1, 1);
    flicker(mask, paint, [&](Point p) { return Spell{phase[p] * beats_per_cycle * 0.7F, beats}; });
}

const Mask& Easel::inside() {
    static const Mask mask = Mask::of({margin, margin, patch_side, patch_side});
    return mask;
}

std::vector<Flicker> Easel::settle_flickers(const Shade& mood) {
    // Two that were lit at once on one pixel would spoil each other's colours, so the later one has its way.
    std::array<Beats::Rough, patch_side * patch_side> claimed{};
    std::vector<Flicker> settled;
    settled.reserve(flickers_.size());
    std::reverse(flickers_.begin(), flickers_.end());
    for (const PendingFlicker pending : flickers_) {
        const Beats::Rough beats = pending.beats.roughly();
        if (image_.pixels()[pending.place] == pending.beneath && (claimed[pending.place] & beats) == 0) {
            claimed[pending.place] |= beats;
            settled.emplace_back(pending.place, mood(pending.beneath), mood(pending.colour), pending.beats);
        }
    }
    settled.shrink_to_fit();
    return settled;
}

Patch Easel::finish() && {
    const Shade& mood = mood_of(chart_.biome());
    std::vector<Flicker> flickers = settle_flickers(mood);
    if (chart_.biome() != sea::Biome::tropic) {
        Canvas(image_).fill(mood);
    }
    Image overhead;
    if (const Mask raised = overhead_ & inside(); !raised.empty()) {
        overhead = Image(patch_side, patch_side);
        raised.for_each([&](Point p) { Canvas(overhead).plot(p + to_patch, image_.at(p + to_patch)); });
    }
    return {std::move(image_), std::move(flickers), std::move(overhead)};
}

} // namespace broadside::view::scenery
