#include "view/scenery/life.hpp"

#include "view/gfx/shapes.hpp"
#include "view/scenery/noise.hpp"
#include "view/scenery/patch.hpp"
#include "view/scenery/props.hpp"
#include "view/scenery/sprites.hpp"

namespace broadside::view::scenery {
namespace {

constexpr int flock_spacing = 36; ///< In cells: each square of this side has one flock at the most.
constexpr int flock_reach = 48;
constexpr Point lamp_above_cell{0, -28};
constexpr Point banner_above_cell{8, -19};

constexpr float beam_reach = 72;

/// A place just off a shore, if a few tries find one.
std::optional<Point> haunt_in(Cell square, const Soundings& soundings) {
    Random luck = luck_at({square.x, square.y}, Topic::haunts);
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
    Random luck = luck_at(centre, Topic::gulls);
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

/// The lens flashes as it turns past the viewer. In the darker seas its beam is seen on the water.
void draw_light(const Canvas& canvas, Point lamp, float seconds, bool dusk) {
    const float bearing = seconds * 0.9F;
    if (dusk) {
        const auto reaching = [&](float aside, float reach) {
            const Spot out = direction(bearing + aside) * reach;
            return spot_of(lamp) + Spot{out.x, out.y * 0.7F + reach * 0.4F};
        };
        const auto wedge = [&](float half, float reach) {
            return std::array{spot_of(lamp), reaching(-half, reach * 0.94F), reaching(0, reach),
                              reaching(half, reach * 0.94F)};
        };
        fill_polygon(canvas, wedge(0.2F, beam_reach), {lighter, solid / 2});
        fill_polygon(canvas, wedge(0.12F, beam_reach * 0.8F), lighter);
    }
    if (const int flash = nearest((direction(bearing).y - 0.86F) * 70); flash > 0) {
        canvas.fill({lamp.x - flash, lamp.y, 2 * flash + 1, 1}, Colour::gold_light);
        canvas.fill({lamp.x, lamp.y - flash / 2, 1, flash / 2 * 2 + 1}, Colour::gold_light);
        fill_disc(canvas, spot_of(lamp), static_cast<float>(flash) / 4, Colour::white);
    }
}

} // namespace

Life::Life(const sea::Chart& chart, const Soundings& soundings) : dusk_(chart.biome() != sea::Biome::tropic) {
    for (const Cell square : sea::Box{
             {}, sea::blocks_along(chart.width(), flock_spacing), sea::blocks_along(chart.height(), flock_spacing)}) {
        if (const std::optional<Point> haunt = haunt_in(square, soundings)) {
            flocks_.push_back(*haunt);
        }
    }
    for (const sea::Static& thing : chart.statics().within(chart.box())) {
        // Neither a turret nor the pointed roof of a citadel's tower has a place for a flagstaff.
        if (thing.graphic == sea::Graphic::banner && chart.biome() != sea::Biome::citadel) {
            if (const std::optional<sea::Box> tower = great_tower_at(chart, thing.cell)) {
                banners_.push_back(corner_of(tower->corner) + banner_above_cell);
            }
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
    if (lamp_ && seen.grown(flock_reach).contains(*lamp_)) {
        draw_light(canvas, *lamp_, seconds, dusk_);
    }
    for (const Point flock : flocks_) {
        if (seen.contains(flock)) {
            draw_flock(canvas, flock, seconds);
        }
    }
}

} // namespace broadside::view::scenery
