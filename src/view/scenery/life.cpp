#include "view/scenery/life.hpp"

#include "view/scenery/noise.hpp"
#include "view/scenery/patch.hpp"
#include "view/scenery/sprites.hpp"

namespace broadside::view::scenery {
namespace {

constexpr int flock_spacing = 36; ///< In cells: each square of this side has one flock at the most.
constexpr int flock_reach = 48;
constexpr Point lamp_above_cell{0, -28};
constexpr Point banner_above_cell{8, -19};

/// A place just off a shore, if a few tries find one.
std::optional<Point> haunt_in(Cell square, const Soundings& soundings) {
    Random luck = luck_at({square.x, square.y}, 7);
    for (int attempt = 0; attempt < 8; ++attempt) {
        const int x = square.x * flock_spacing + luck.below(flock_spacing);
        const Cell cell{x, square.y * flock_spacing + luck.below(flock_spacing)};
        if (std::abs(soundings.inland(cell) + 16) < 10) {
            return middle_of(cell);
        }
    }
    return std::nullopt;
}

/// Each bird wheels on a circle of its own, and glides between bursts of wingbeats.
void draw_flock(const Canvas& canvas, Point centre, float seconds) {
    constexpr Point to_shadow{5, 9};
    Random luck = luck_at(centre, 8);
    for (int birds = luck.between(2, 3); birds > 0; --birds) {
        const auto radius = static_cast<float>(luck.between(16, 32));
        const float time = seconds + static_cast<float>(luck.below(1000)) / 7;
        const Spot out = direction(time * 11 / radius) * radius;
        const auto flap = static_cast<std::uint64_t>(time * 7) % 20;
        const Image& gull = variant_of(Sprite::gull, flap < 12 ? flap : 0);
        const Point corner = centred(gull, centre + nearest(Spot{out.x, out.y * 0.6F}));
        canvas.stamp(gull, corner + to_shadow, darker);
        canvas.blit(gull, corner);
    }
}

/// The lens turns: its beam reaches out to one side, shortens to a flash, and reaches out to the other.
void draw_beam(const Canvas& canvas, Point lamp, float seconds) {
    constexpr float reach = 30;
    const Spot aim = direction(seconds * 1.3F);
    const int side = aim.x < 0 ? -1 : 1;
    const int far = nearest(std::abs(aim.x) * reach);
    for (int out = 4; out < far; ++out) {
        const int spread = 1 + out * 4 / far;
        const int density = 1 + 11 * (far - out) / far;
        canvas.fill({lamp.x + side * out, lamp.y - spread, 1, 2 * spread + 1}, {Colour::gold_light, density});
    }
    if (const int flash = nearest((aim.y - 0.85F) * 50); flash > 0) {
        canvas.fill({lamp.x - flash, lamp.y, 2 * flash + 1, 1}, Colour::white);
        canvas.fill({lamp.x, lamp.y - flash / 2, 1, flash / 2 * 2 + 1}, Colour::white);
    }
}

} // namespace

Life::Life(const sea::Chart& chart, const Soundings& soundings) {
    for (const Cell square : sea::Box{
             {}, sea::blocks_along(chart.width(), flock_spacing), sea::blocks_along(chart.height(), flock_spacing)}) {
        if (const std::optional<Point> haunt = haunt_in(square, soundings)) {
            flocks_.push_back(*haunt);
        }
    }
    for (const sea::Static& thing : chart.statics().within(chart.box())) {
        // The citadel's towers have pointed roofs, and no place for a flagstaff.
        if (thing.graphic == sea::Graphic::banner && chart.biome() != sea::Biome::citadel) {
            banners_.push_back(corner_of(thing.cell) + banner_above_cell);
        }
    }
    if (chart.tiles().at(chart.marks().lighthouse) == sea::Tile::lighthouse) {
        lamp_ = middle_of(chart.marks().lighthouse) + lamp_above_cell;
    }
}

void Life::draw(const Canvas& canvas, float seconds) const {
    const Rect seen = canvas.bounds().grown(flock_reach);
    for (const Point banner : banners_) {
        canvas.blit(variant_of(Sprite::banner, static_cast<std::uint64_t>(seconds * 6 + spot_of(banner).x)), banner);
    }
    if (lamp_ && seen.contains(*lamp_)) {
        draw_beam(canvas, *lamp_, seconds);
    }
    for (const Point flock : flocks_) {
        if (seen.contains(flock)) {
            draw_flock(canvas, flock, seconds);
        }
    }
}

} // namespace broadside::view::scenery
