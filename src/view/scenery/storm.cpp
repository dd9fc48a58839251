#include "view/scenery/storm.hpp"

#include "view/gfx/shapes.hpp"
#include "view/scenery/noise.hpp"

namespace broadside::view {
namespace {

using enum Colour;

/// The storm drains the colour from everything, and leaves enough of its light and dark to steer by.
constexpr Shade storm_gloom = [] {
    Shade gloom{};
    const auto turn = [&](std::initializer_list<Colour> colours, Colour into) {
        for (const Colour colour : colours) {
            gloom = gloom.then({{colour, into}});
        }
    };
    turn({navy, sea_shadow, polar_shadow, leaf_shadow}, ink);
    turn({steel_shadow, sea_deep, sea_open, polar_deep, polar_open, stone_shadow, leaf_dark, timber}, navy);
    turn({steel_dark, sea_shelf, polar_shelf}, steel_shadow);
    turn({stone_dark, leaf, earth}, stone_shadow);
    turn({steel, sea_shallows, sea_lagoon, ice_keel}, steel_dark);
    turn({stone, grass, grass_sunlit, sand_wet}, stone_dark);
    turn({steel_light, sea_foam, ice_side}, steel);
    turn({stone_sunlit, sand_dry}, stone);
    turn({white, steel_shine, ice_top}, steel_light);
    return gloom;
}();

bool in_storm(Spot place, StormEye eye, float by) {
    return dot(place - eye.centre, place - eye.centre) > (eye.radius + by) * (eye.radius + by);
}

/// The columns of row `y` that are within `radius` of the centre: the first, and the one after the last.
std::pair<int, int> chord_of(Spot centre, float radius, int y) {
    const float rise = static_cast<float>(y) - centre.y;
    const float half = std::sqrt(std::max(radius * radius - rise * rise, 0.0F));
    return {nearest(centre.x - half), nearest(centre.x + half)};
}

void darken_row(const Canvas& canvas, int y, int from, int to) {
    from = std::max(from, canvas.bounds().x);
    to = std::min(to, canvas.bounds().right());
    if (from < to) {
        Colour* const first = canvas.address({from, y});
        std::transform(first, first + (to - from), first, [](Colour colour) { return storm_gloom(colour); });
    }
}

void draw_gloom(const Canvas& canvas, StormEye eye) {
    for (int y = canvas.bounds().y; y < canvas.bounds().bottom(); ++y) {
        const auto [west, east] = chord_of(eye.centre, eye.radius, y);
        darken_row(canvas, y, canvas.bounds().x, west);
        darken_row(canvas, y, east, canvas.bounds().right());
    }
}

/// Calls `visit(corner, luck)` for each square of a grid, moved by `offset`, that the canvas can see into.
void for_each_square(const Canvas& canvas, int side, Point offset, int topic, auto visit) {
    const Rect area = canvas.bounds().moved(-offset).grown(side);
    for (int y = area.y / side; y <= area.bottom() / side; ++y) {
        for (int x = area.x / side; x <= area.right() / side; ++x) {
            Random luck = scenery::luck_at({x, y}, topic);
            const int east = luck.below(side);
            visit(Point{x * side + east, y * side + luck.below(side)} + offset, luck);
        }
    }
}

void draw_rain(const Canvas& canvas, float seconds, StormEye eye) {
    constexpr float fall_speed = 75;
    const int fallen = static_cast<int>(seconds * fall_speed);
    for_each_square(canvas, 20, {-fallen, 2 * fallen}, 9, [&](Point drop, Random& luck) {
        if (in_storm(spot_of(drop), eye, 8)) {
            const Colour colour = luck.one_in(3) ? steel : steel_dark;
            for (int step = 0; step < 6; ++step) {
                canvas.plot(drop + Point{-step / 2, step}, colour);
            }
        }
    });
}

void draw_bolt(const Canvas& canvas, Point strike, Random& luck) {
    fill_ellipse(canvas, spot_of(strike), {13, 7}, {violet_dark, solid / 2});
    fill_ellipse(canvas, spot_of(strike), {5, 2.5F}, violet_light);
    Point from = strike;
    for (int leg = 0; leg < 6; ++leg) {
        const int sideways = luck.between(2, 7) * (leg % 2 == 0 ? 1 : -1);
        const Point to = from + Point{sideways, -luck.between(4, 10)};
        draw_line(canvas, from + Point{1, 0}, to + Point{1, 0}, violet);
        draw_line(canvas, from, to, white);
        from = to;
    }
}

/// Bolts are small and brief: the whole picture never flashes.
void draw_lightning(const Canvas& canvas, float seconds, StormEye eye) {
    constexpr float chances_per_second = 6;
    for_each_square(canvas, 96, {}, 10 + static_cast<int>(seconds * chances_per_second),
                    [&](Point strike, Random& luck) {
                        if (luck.one_in(22) && in_storm(spot_of(strike), eye, 10) &&
                            in_storm(spot_of(strike - Point{0, 40}), eye, 4)) {
                            draw_bolt(canvas, strike, luck);
                        }
                    });
}

struct CloudBank {
    float offset; ///< From the edge of the eye.
    float speed;  ///< Round it, in pixels a second.
    std::array<Image, 3> puffs;
};

CloudBank cloud_bank(float offset, float speed, Tones tones) {
    CloudBank bank{offset, speed, {}};
    for (int radius = 6; Image & puff : bank.puffs) {
        puff = Image(2 * radius + 1, 2 * radius + 1);
        draw_ball(puff, spot_of(puff.bounds().centre()), static_cast<float>(radius) + 0.4F, tones);
        radius += 2;
    }
    return bank;
}

/// Puffs are spaced along the edge from its north point, so that they slide together as the eye closes.
void draw_clouds(const Canvas& canvas, float seconds, StormEye eye) {
    static const std::array banks{cloud_bank(19, 9, {navy, steel_shadow, stone_shadow}),
                                  cloud_bank(10, 20, {steel_shadow, stone_shadow, stone_dark})};
    constexpr float spacing = 10;
    const Rect seen = canvas.bounds().grown(12);
    for (const CloudBank& bank : banks) {
        const float radius = eye.radius + bank.offset;
        const float blown = seconds * bank.speed / spacing;
        const float half = tau / 2 * radius / spacing;
        for (int number = nearest(-half - blown); number <= nearest(half - blown); ++number) {
            const Spot out = direction((static_cast<float>(number) + blown) * spacing / radius);
            Random luck = scenery::luck_at({number, nearest(bank.offset)}, 0);
            const Point centre = nearest(eye.centre + out * (radius + static_cast<float>(luck.below(4))));
            if (seen.contains(centre)) {
                const Image& puff = bank.puffs[luck.index(bank.puffs.size())];
                canvas.blit(puff, centred(puff, centre));
            }
        }
    }
}

/// The exact line past which a ship takes damage.
void draw_limit(const Canvas& canvas, float seconds, StormEye eye) {
    const int march = static_cast<int>(seconds * 20);
    const Rect area = canvas.bounds();
    for (int y = area.y; y < area.bottom(); ++y) {
        const auto [outer_west, outer_east] = chord_of(eye.centre, eye.radius + 2.4F, y);
        const auto [west, east] = chord_of(eye.centre, eye.radius, y);
        for (const auto& [from, to] : {std::pair{outer_west, west}, std::pair{east, outer_east}}) {
            for (int x = std::max(from, area.x); x < std::min(to, area.right()); ++x) {
                const float round =
                    std::atan2(static_cast<float>(x) - eye.centre.x, eye.centre.y - static_cast<float>(y));
                *canvas.address({x, y}) = ((nearest(round * eye.radius) - march) & 8) != 0 ? red : red_dark;
            }
        }
    }
}

} // namespace

void draw_storm(const Canvas& canvas, Point top_left, float seconds, StormEye eye) {
    const Canvas sea = canvas.from(-top_left);
    draw_gloom(sea, eye);
    draw_clouds(sea, seconds, eye);
    draw_rain(sea, seconds, eye);
    draw_lightning(sea, seconds, eye);
    draw_limit(sea, seconds, eye);
}

} // namespace broadside::view
