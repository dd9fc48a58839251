#include "view/scenery/whirlpool.hpp"

#include "view/scenery/noise.hpp"

namespace broadside::view::scenery {
namespace {

constexpr float whirl_radius = 40;
constexpr float whirl_squash = 1.2F;
constexpr Rect whirl_area{-40, -33, 81, 67};
constexpr int whirl_rings = 48;  ///< The last is past the rim.
constexpr int whirl_phases = 64; ///< Steps from one arm to the next.
constexpr float arms_per_second = 1.1F;

/// `out` is 1 at the rim, and `phase` runs from 0 on one arm's crest to 1 on the next.
Colour whirl_colour(float out, float phase) {
    using enum Colour;
    const float thickness = std::clamp(1.1F - out, 0.0F, 1.0F);
    if (phase < thickness * 0.17F && out > 0.2F && out < 0.75F) {
        return sea_foam;
    }
    if (phase < thickness * 0.3F && out > 0.16F && out < 0.9F) {
        return sea_shallows;
    }
    if ((phase < thickness * 0.5F && out > 0.1F) || (std::abs(phase - 0.6F) < 0.035F && out > 0.5F && out < 1)) {
        return sea_shelf;
    }
    if (out + phase * 0.15F < 0.3F) {
        return out < 0.11F ? navy : polar_shadow;
    }
    if (out + phase * 0.35F < 0.72F) {
        return sea_shadow;
    }
    return out + phase * 0.3F < 0.95F ? sea_deep : clear;
}

/// Turning the spiral only adds to each pixel's phase, so all the trigonometry is done once.
struct Spiral {
    struct Place {
        std::uint8_t ring = 0;
        std::uint8_t phase = 0;
    };

    std::array<std::array<Place, whirl_area.width>, whirl_area.height> places;
    std::array<int, whirl_area.height> blank{}; ///< Pixels at each end of a row that are past the rim.
    std::array<std::array<Colour, whirl_phases>, whirl_rings> colours{};

    Spiral() {
        constexpr float rings_to_rim = (whirl_rings - 1) / 1.1F;
        for (std::size_t y = 0; y < places.size(); ++y) {
            for (std::size_t x = 0; x < places[y].size(); ++x) {
                const Spot at{static_cast<float>(x) + whirl_area.x,
                              (static_cast<float>(y) + whirl_area.y) * whirl_squash};
                const float away = length(at) + 0.01F;
                const float phase = std::atan2(at.y, at.x) * 3 / tau + std::log(away) * 1.5F +
                                    rolling(at * 0.25F, Topic::whirl) * 0.04F;
                places[y][x] = {
                    static_cast<std::uint8_t>(std::min(nearest(away / whirl_radius * rings_to_rim), whirl_rings - 1)),
                    static_cast<std::uint8_t>(nearest(phase * whirl_phases))};
                blank[y] += at.x < 0 && away > whirl_radius ? 1 : 0;
            }
        }
        for (std::size_t ring = 0; ring < whirl_rings; ++ring) {
            for (std::size_t phase = 0; phase < whirl_phases; ++phase) {
                colours[ring][phase] =
                    whirl_colour(static_cast<float>(ring) / rings_to_rim, static_cast<float>(phase) / whirl_phases);
            }
        }
    }
};

} // namespace

void draw_whirlpool(const Canvas& canvas, Point centre, float seconds, const Shade& mood) {
    const Rect area = intersection(whirl_area.moved(centre), canvas.bounds());
    if (area.empty()) {
        return;
    }
    static const Spiral spiral;
    const auto turn = static_cast<std::size_t>(seconds * arms_per_second * whirl_phases);
    const Rect whole = whirl_area.moved(centre);
    for (int y = area.y; y < area.bottom(); ++y) {
        const auto line = static_cast<std::size_t>(y - whole.y);
        const int first = std::max(area.x, whole.x + spiral.blank[line]);
        const int count = std::min(area.right(), whole.right() - spiral.blank[line]) - first;
        if (count <= 0) {
            continue;
        }
        const Spiral::Place* places = spiral.places[line].data() + (first - whole.x);
        Colour* row = canvas.address({first, y});
        for (int x = 0; x < count; ++x) {
            const Colour colour = mood(spiral.colours[places[x].ring][(places[x].phase + turn) % whirl_phases]);
            // Indexing, not branching: the arms are too fine for a branch to be predicted.
            const std::array choices{row[x], colour};
            row[x] =
                choices[static_cast<std::size_t>(colour != Colour::clear) & static_cast<std::size_t>(is_water(row[x]))];
        }
    }
}

} // namespace broadside::view::scenery
