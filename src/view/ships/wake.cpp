#include "view/ships/wake.hpp"

#include "view/gfx/foam.hpp"
#include "view/gfx/scatter.hpp"
#include "view/gfx/shapes.hpp"
#include "view/ships/ship_model.hpp"

namespace broadside::view {
namespace {

constexpr wire::Tick mark_spacing = 3;
constexpr wire::Tick arm_life = 105;
constexpr float churn_life = 72;
constexpr float arm_spread = 0.2F;     ///< Pixels outward for each pixel sailed.
constexpr float white_water = 0.7F;    ///< The speed that makes the brightest wake.
constexpr float faintest_wake = 0.06F; ///< Weaker water is not drawn.

constexpr float lapping = 0.42F; ///< The water round a hull that is hardly moving.
constexpr int longest_stroke = 20;

float wake_strength(const Passage& passage) {
    return std::sqrt(std::min(std::abs(passage.speed) / white_water, 1.0F));
}

/// A wave's bright crest, with a band of paler water on its `inner` side.
void draw_crest(Canvas canvas, Spot from, Spot to, Spot inner, float strength) {
    const Point first = nearest(from);
    if (strength < faintest_wake || !canvas.bounds().grown(longest_stroke).contains(first)) {
        return;
    }
    const Point step = main_step(inner);
    const Shade& crest = foam(strength);
    const Shade& slope = foam(strength * strength * strength - 0.12F);
    const Shade& trough = foam(strength - 0.65F);
    walk_line(first, nearest(to), [&](Point at) {
        canvas.plot(at, crest);
        if (strength > 0.3F) {
            canvas.plot(at + step, slope);
        }
        if (strength > 0.55F) {
            canvas.plot(at + step + step, trough);
        }
    });
}

/// From the stem round to amidships, which it returns. Water laps all round a hull that is hardly moving.
Spot draw_bow_wave(const Canvas& canvas, const world::Hull& hull, const Passage& present, Spot outward) {
    const float bow = half_length_of(hull);
    const float strength = std::max(present.speed > 0 ? wake_strength(present) : 0, present.afloat ? lapping : 0);
    Spot from = present.position + present.ahead * (bow + 2);
    for (const float station : {0.75F, 0.4F, 0.0F}) {
        const float out = half_beam_at(hull, bow * station) + mix(3.8F, 1.5F, station);
        const Spot to = present.position + present.ahead * (bow * station) + outward * out;
        draw_crest(canvas, from, to, outward * -1, strength * mix(0.85F, 1.15F, station));
        from = to;
    }
    if (present.afloat && strength <= lapping) {
        const Spot quarter = from - present.ahead * (bow * 0.7F) - outward;
        draw_crest(canvas, from, quarter, outward * -1, lapping * 0.85F);
        draw_crest(canvas, quarter, present.position - present.ahead * (bow + 3), outward * -1, lapping * 0.85F);
    }
    return from;
}

} // namespace

void Wake::extend(wire::Tick tick, const Passage& passage) {
    marks_.erase_if([tick](const Mark& mark) { return tick - mark.tick > arm_life; });
    if (tick % mark_spacing == 0) {
        marks_.push_back({passage, tick});
    }
}

void Wake::draw(const Canvas& canvas, const world::Hull& hull, const Passage& present, float now) const {
    constexpr int longest_wake = 220;
    if (!canvas.bounds().grown(longest_wake).contains(nearest(present.position))) {
        return;
    }
    draw_churn(canvas, hull, now);
    draw_arm(canvas, hull, present, now, -1);
    draw_arm(canvas, hull, present, now, 1);
}

void Wake::draw_arm(const Canvas& canvas, const world::Hull& hull, const Passage& present, float now,
                    float side) const {
    const float shoulder = half_beam_of(hull) + 3.5F;
    Spot from = draw_bow_wave(canvas, hull, present, starboard_of(present.ahead) * side);
    for (std::size_t index = marks_.size(); index-- > 0;) {
        const auto& [passage, tick] = marks_[index];
        const float age = now - static_cast<float>(tick);
        if (age <= 0) {
            continue;
        }
        const float worn = age / arm_life;
        const Spot out = starboard_of(passage.ahead) * side;
        // Older water breaks into short crests in echelon.
        const int feather = tick / mark_spacing % 3;
        const float reach =
            shoulder + age * arm_spread * passage.speed + static_cast<float>(feather - 1) * -worn * 1.3F;
        const Spot to = passage.position + out * reach;
        if (passage.speed > 0 && (feather != 2 || worn < 0.4F)) {
            draw_crest(canvas, from, to, out * -1, wake_strength(passage) * 0.88F * (1 - worn * std::sqrt(worn)));
        }
        from = to;
    }
}

void Wake::draw_churn(const Canvas& canvas, const world::Hull& hull, float now) const {
    const float width = in_pixels(hull.beam) * 0.3F;
    for (const auto& [passage, tick] : marks_) {
        const float worn = std::max(now - static_cast<float>(tick), 0.0F) / churn_life;
        const float strength = wake_strength(passage) * (1 - worn);
        const Spot stern = passage.position - passage.ahead * (half_length_of(hull) - 1);
        if (strength < faintest_wake || !canvas.bounds().grown(longest_stroke).contains(nearest(stern))) {
            continue;
        }
        Scatter scatter(static_cast<std::uint64_t>(tick));
        const Spot swirl = stern + scatter.within(1 + 3 * worn);
        if (tick % (2 * mark_spacing) == 0) {
            fill_disc(canvas, swirl, (width + 2.4F) * std::min(1.0F, strength * 1.4F), foam(strength - 0.62F));
        }
        for (int fleck = 0; fleck < 4; ++fleck) {
            const Point at = nearest(stern + scatter.within(width * (0.7F + 1.7F * worn)));
            const float vigour = strength * scatter.between(0.5F, 1.1F);
            const int size = nearest(1 + 2.4F * vigour);
            canvas.fill({at.x - size / 2, at.y - size / 3, size, (2 * size + 1) / 3}, foam(vigour + 0.05F));
        }
    }
}

} // namespace broadside::view
