#include "view/scenery/storm.hpp"

#include "view/gfx/shapes.hpp"
#include "view/scenery/noise.hpp"

#include <cstring>

namespace broadside::view {
namespace {

using enum Colour;
using scenery::Topic;

/// The storm drains the colour from everything, and leaves enough of its light and dark to steer by.
constexpr Shade storm_gloom = [] {
    Shade gloom{};
    const auto turn = [&](std::initializer_list<Colour> colours, Colour into) {
        for (const Colour colour : colours) {
            gloom = gloom.then({{colour, into}});
        }
    };
    turn({navy, sea_shadow, polar_shadow, leaf_shadow}, ink);
    turn({red, red_light}, red_dark);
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

/// Toward the eye the sea is bruised, and at its very edge it glows. Land shows through both.
constexpr Shade storm_squall =
    storm_gloom.then({{navy, stone_shadow}, {steel_shadow, stone_shadow}}).then({{ink, navy}});
constexpr Shade storm_glow =
    storm_gloom.then({{navy, red_dark}, {steel_shadow, red_dark}, {steel_dark, red_dark}, {ink, red_dark}});

bool in_storm(Spot place, StormEye eye, float by) {
    return dot(place - eye.centre, place - eye.centre) > (eye.radius + by) * (eye.radius + by);
}

/// The columns of row `y` that are within `radius` of the centre: the first, and the one after the last.
std::pair<int, int> chord_of(Spot centre, float radius, int y) {
    const float rise = static_cast<float>(y) - centre.y;
    const float half = std::sqrt(std::max(radius * radius - rise * rise, 0.0F));
    return {nearest(centre.x - half), nearest(centre.x + half)};
}

/// Shades the part of row `y` from `from` up to `to`.
void shade_run(const Canvas& canvas, int y, int from, int to, const Shade& shade) {
    from = std::max(from, canvas.bounds().x);
    to = std::min(to, canvas.bounds().right());
    if (from >= to) {
        return;
    }
    Colour* pixel = canvas.address({from, y});
    const Colour* const end = pixel + (to - from);
    // Four at a time, all read before any is written, which halves the cost of the storm.
    for (; end - pixel >= 4; pixel += 4) {
        const std::array four{shade(pixel[0]), shade(pixel[1]), shade(pixel[2]), shade(pixel[3])};
        std::memcpy(pixel, four.data(), four.size());
    }
    for (; pixel != end; ++pixel) {
        *pixel = shade(*pixel);
    }
}

/// Each row has its own depth of glow and of squall, which tears their edges into moving rags.
void draw_gloom(const Canvas& canvas, float seconds, StormEye eye) {
    for (int y = canvas.bounds().y; y < canvas.bounds().bottom(); ++y) {
        const auto row = static_cast<float>(y);
        const float billow = scenery::rolling({seconds * 1.5F, row / 14}, Topic::billows);
        const float rag = scenery::rolling({seconds * 3, row / 1.7F}, Topic::rags);
        const auto [calm_west, calm_east] = chord_of(eye.centre, eye.radius, y);
        const auto [glow_west, glow_east] = chord_of(eye.centre, eye.radius + 7 + billow + 3 * rag, y);
        const auto [squall_west, squall_east] = chord_of(eye.centre, eye.radius + 24 + 5 * billow + 7 * rag, y);
        shade_run(canvas, y, canvas.bounds().x, squall_west, storm_gloom);
        shade_run(canvas, y, squall_west, glow_west, storm_squall);
        shade_run(canvas, y, glow_west, calm_west, storm_glow);
        shade_run(canvas, y, calm_east, glow_east, storm_glow);
        shade_run(canvas, y, glow_east, squall_east, storm_squall);
        shade_run(canvas, y, squall_east, canvas.bounds().right(), storm_gloom);
    }
}

/// Calls `visit(corner, luck)` for each square of a grid, moved by `offset`, that the canvas can see into.
void for_each_square(const Canvas& canvas, int side, Point offset, Topic topic, auto visit) {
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
    for_each_square(canvas, 20, {-fallen, 2 * fallen}, Topic::rain, [&](Point drop, Random& luck) {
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
    constexpr int side = 96;
    // Each chance brings squares from far away, which have other luck.
    const Point offset{-static_cast<int>(seconds * chances_per_second) % 1000 * 31 * side, 0};
    for_each_square(canvas, side, offset, Topic::lightning, [&](Point strike, Random& luck) {
        if (luck.one_in(22) && in_storm(spot_of(strike), eye, 14) &&
            in_storm(spot_of(strike - Point{0, 50}), eye, 22)) {
            draw_bolt(canvas, strike, luck);
        }
    });
}

/// An arc that trails back from `head`, which is measured from the eye's centre.
void draw_gust(const Canvas& canvas, Spot centre, Spot head, int reach) {
    const float turn = 1 / length(head);
    for (int behind = 0; behind < reach; ++behind) {
        canvas.plot(nearest(centre + head),
                    behind < reach / 5 ? steel_shine : (behind < reach / 2 ? steel : steel_dark));
        head += starboard_of(head) * turn;
    }
}

/// The wind races round the eye. Gusts are spaced from its north point, so that they slide together as it closes.
void draw_gusts(const Canvas& canvas, float seconds, StormEye eye) {
    constexpr float spacing = 17;
    constexpr float wind_speed = 70;
    constexpr int longest_gust = 34;
    const float blown = seconds * wind_speed / spacing;
    const float half = tau / 2 * (eye.radius + 20) / spacing;
    for (int number = nearest(blown - half); number <= nearest(blown + half); ++number) {
        Random luck = scenery::luck_at({number, 0}, Topic::gusts);
        const int depth = luck.between(0, 50);
        const float out = eye.radius + 8 + static_cast<float>(depth * depth) / 50;
        const Spot head = direction((static_cast<float>(number) - blown) / half * tau / 2) * out;
        if (canvas.bounds().grown(longest_gust).contains(nearest(eye.centre + head))) {
            draw_gust(canvas, eye.centre, head, luck.between(longest_gust / 2, longest_gust));
        }
    }
}

/// The exact line past which a ship takes damage.
void draw_limit(const Canvas& canvas, float seconds, StormEye eye) {
    const int march = static_cast<int>(seconds * 24);
    const Rect area = canvas.bounds();
    for (int y = area.y; y < area.bottom(); ++y) {
        const auto [outer_west, outer_east] = chord_of(eye.centre, eye.radius + 2, y);
        const auto [west, east] = chord_of(eye.centre, eye.radius, y);
        for (const auto& [from, to] : {std::pair{outer_west, west}, std::pair{east, outer_east}}) {
            for (int x = std::max(from, area.x); x < std::min(to, area.right()); ++x) {
                *canvas.address({x, y}) = ((x + y + march) & 24) == 0 ? red_light : red;
            }
        }
    }
}

} // namespace

void draw_storm(const Canvas& canvas, Point top_left, float seconds, StormEye eye, bool lightning) {
    const Canvas sea = canvas.from(-top_left);
    draw_gloom(sea, seconds, eye);
    draw_gusts(sea, seconds, eye);
    draw_rain(sea, seconds, eye);
    if (lightning) {
        draw_lightning(sea, seconds, eye);
    }
    draw_limit(sea, seconds, eye);
}

} // namespace broadside::view
