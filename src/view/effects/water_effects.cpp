#include "view/effects/water_effects.hpp"

#include "view/effects/effect_sprites.hpp"
#include "view/gfx/foam.hpp"
#include "view/gfx/motion.hpp"
#include "view/gfx/scatter.hpp"
#include "view/gfx/shapes.hpp"

namespace broadside::view {
namespace {

constexpr Shade polar_spray{{Colour::sea_foam, Colour::ice_top}, {Colour::sea_lagoon, Colour::ice_side}};

// Tracks keep the green of tropical foam in every sea, which sets them apart from the arctic's grey currents.
constexpr std::array track_colours{on_water(Colour::white), on_water(Colour::sea_foam), on_water(Colour::sea_lagoon),
                                   on_water(Colour::sea_shallows), on_water(Colour::sea_shelf)};

// Oil is the darkest of the water colours, so that wakes still cut through it.
constexpr Shade oil = on_water(Colour::polar_shadow);
constexpr std::array oil_sheen{Shade{{Colour::polar_shadow, Colour::violet_dark}},
                               Shade{{Colour::polar_shadow, Colour::mint_dark}},
                               Shade{{Colour::polar_shadow, Colour::steel_dark}}};

constexpr float boiling_ticks = 210;
constexpr float spreading_ticks = 420;

/// A ring of short arcs, of which fewer are left as it ages.
void draw_broken_ring(const Canvas& canvas, Spot centre, Spot radii, Age age, const Shade& paint) {
    constexpr int arcs = 24;
    static const auto spokes = [] {
        std::array<Spot, arcs> all;
        for (int index = 0; Spot & spoke : all) {
            spoke = direction(tau * share_of(index++, arcs));
        }
        return all;
    }();
    const auto on_ring = [&](Spot spoke) { return nearest(centre + Spot{spoke.x * radii.x, spoke.y * radii.y}); };
    Scatter scatter(age.seed);
    Point from = on_ring(spokes.back());
    for (const Spot spoke : spokes) {
        const Point to = on_ring(spoke);
        if (scatter.between(-0.15F, 1.3F) > age.share) {
            draw_line(canvas, from, to, paint);
        }
        from = to;
    }
}

void draw_boil(const Canvas& canvas, const Slick& slick, Age age) {
    constexpr int bubbles = 22;
    constexpr float bubble_ticks = 26;
    const float vigour = lobbed(age.ticks / boiling_ticks);
    for (int bubble = 0; bubble < nearest(bubbles * vigour); ++bubble) {
        const float bursts = age.ticks / bubble_ticks + static_cast<float>(bubble) * 0.37F;
        const float swollen = bursts - std::floor(bursts);
        Scatter scatter(age.seed + static_cast<std::uint64_t>(bursts) * bubbles + static_cast<std::uint64_t>(bubble));
        // The water boils where the hull is going under: from the stern to the bow.
        const float along = mix(-0.8F, 0.8F, age.ticks / boiling_ticks) + scatter.between(-0.45F, 0.45F);
        const Spot centre = slick.position + slick.keel * along + scatter.within(8);
        const Spot radii = Spot{1, 0.7F} * mix(2.0F, 5.0F, swollen);
        if (swollen < 0.4F) {
            fill_ellipse(canvas, centre, radii, foam(1 - swollen));
        } else {
            draw_ring(canvas, centre, radii, foam(1.2F - swollen));
        }
    }
}

} // namespace

void Ripple::draw(const Canvas& canvas, Age age) const {
    constexpr Spot flattened{1, 0.6F};
    const float spread = radius * mix(0.25F, 1.0F, eased(age.share));
    draw_broken_ring(canvas, position, flattened * spread, age, foam(0.7F * (1 - age.share)));
    draw_broken_ring(canvas, position, flattened * (spread * 0.62F), {0, age.share * 0.6F, age.seed + 1},
                     foam(1.05F * (1 - age.share)));
}

void Splash::draw(const Canvas& canvas, Age age) const {
    const auto& frames = effect_sprites().splashes;
    // It leaps faster than it falls.
    const float played = std::pow(age.share, 0.72F);
    const Image& frame =
        frames[std::min(static_cast<std::size_t>(played * static_cast<float>(frames.size())), frames.size() - 1)];
    canvas.blit(frame, nearest(position) - Point{frame.width() / 2, frame.height() - 3},
                polar ? polar_spray : unshaded);
}

void Geyser::draw(const Canvas& canvas, Age age) const {
    constexpr float tallest = 50;
    constexpr float half_width = 9;
    constexpr int drops_a_jet = 3;
    const Shade& tint = polar ? polar_spray : unshaded;
    Scatter scatter(age.seed);
    fill_ellipse(canvas, position + Spot{0, 1}, Spot{16, 6} * lobbed(age.share * 0.8F + 0.15F),
                 foam(0.7F - age.share / 2));
    // From the edges in, so that the tallest jet is in front.
    for (const float across : {1.0F, -1.0F, 0.62F, -0.62F, 0.3F, -0.3F, 0.0F}) {
        const float peak = tallest * (1 - 0.7F * std::abs(across)) * scatter.between(0.75F, 1);
        const float height = peak * lobbed(std::pow(age.share, 0.6F));
        const Spot foot = position + Spot{across * half_width * mix(0.6F, 1.4F, age.share), 4 - 3 * std::abs(across)};
        const Spot middle = foot - Spot{0, height / 2};
        const Spot radii{mix(3.6F, 1.2F, age.share), height / 2};
        fill_ellipse(canvas, middle + Spot{0.4F, 0}, radii + Spot{1, 0}, tint(Colour::sea_lagoon));
        fill_ellipse(canvas, middle, radii, tint(Colour::sea_foam));
        fill_ellipse(canvas, middle - Spot{0.8F, 1}, {radii.x * 0.6F, radii.y * 0.94F}, Colour::white);
        for (int drop = 0; drop < drops_a_jet; ++drop) {
            const float thrown = across * 9 + scatter.between(-8, 8);
            const Point at = nearest(foot + Spot{thrown * age.share, -peak * scatter.between(0.8F, 1.15F) *
                                                                         lobbed(std::pow(age.share, 0.8F))});
            canvas.fill({at.x, at.y, 1, 2}, Colour::white);
        }
    }
}

void Track::draw(const Canvas& canvas, Age age) const {
    const auto step = static_cast<std::size_t>(std::pow(age.share, 0.8F) * track_colours.size());
    const Shade& colour = track_colours[std::min(step, track_colours.size() - 1)];
    const Spot side = starboard_of(unit(run));
    Scatter scatter(age.seed);
    for (const float hand : {-1.0F, 1.0F, -0.6F, 0.6F}) {
        const Spot along = position + run * scatter.between(0, 1);
        canvas.plot(nearest(along + side * (hand * (1.2F + age.share * scatter.between(1, 5)))),
                    track_colours[std::min(step + 1, track_colours.size() - 1)]);
    }
    if (age.share < scatter.between(0.7F, 1)) {
        draw_line(canvas, nearest(position), nearest(position + run), colour);
    }
}

void Slick::draw(const Canvas& canvas, Age age) const {
    constexpr std::size_t pools = 7;
    const float size = eased(age.ticks / spreading_ticks) * std::min(1.0F, 4 * (1 - age.share));
    Scatter scatter(age.seed);
    for (std::size_t pool = 0; pool < pools; ++pool) {
        const Spot along = position + keel * scatter.between(-0.7F, 0.7F);
        const Spot centre = along + scatter.within(4 + 7 * eased(age.share * 2));
        const Spot radii = Spot{1.4F, 0.8F} * (size * scatter.between(6, 12));
        fill_ellipse(canvas, centre, radii, oil);
        const Point glint = nearest(centre + Spot{std::sin(age.ticks * 0.03F + along.x) - radii.x * 0.4F, 0});
        canvas.fill_row(glint.y, glint.x, glint.x + nearest(radii.x * 0.6F), oil_sheen[pool % oil_sheen.size()]);
    }
    draw_boil(canvas, *this, age);
}

void Slick::draw_wreckage(const Canvas& canvas, Age age) const {
    constexpr int pieces = 7;
    const auto& sprites = effect_sprites().flotsam;
    Scatter scatter(age.seed + 1);
    for (int piece = 0; piece < pieces; ++piece) {
        const Spot spoke = scatter.spoke(piece, pieces);
        const Spot start = position + keel * scatter.between(-0.5F, 0.5F);
        const Spot drift = spoke * (scatter.between(8, 20) * mix(0.3F, 1.0F, eased(age.share * 2.5F)));
        const float bob = std::sin(age.ticks * 0.06F + spoke.x * 9) * 0.7F;
        const Point at = nearest(start + drift) + Point{0, nearest(bob)};
        const bool surfaced = age.ticks > scatter.between(40, 130);
        const bool afloat = age.share < scatter.between(0.6F, 1);
        if (surfaced && afloat && is_water(canvas.at(at))) {
            const Image& sprite = sprites[static_cast<std::size_t>(piece) % sprites.size()];
            canvas.blit(sprite, centred(sprite, at));
        }
    }
}

} // namespace broadside::view
