#include "covered_area.hpp"
#include "support/catch.hpp"
#include "view/ships/portrait.hpp"
#include "view/ships/ship_art.hpp"

#include <numeric>
#include <set>

namespace broadside::view {
namespace {

using wire::ShipId;

Image ship_picture(const ShipLook& look) {
    Image image(120, 120);
    draw_ship(image, {60, 60}, look);
    return image;
}

/// How many separate patches of `colours` a picture has.
int patches_of(Image image, const std::set<Colour>& colours) {
    int patches = 0;
    for (int index = 0; index < image.width() * image.height(); ++index) {
        std::vector<Point> open{{index % image.width(), index / image.width()}};
        patches += colours.contains(image.at(open.back())) ? 1 : 0;
        while (!open.empty()) {
            const Point at = open.back();
            open.pop_back();
            if (colours.contains(image.at(at))) {
                Canvas(image).plot(at, Colour::clear);
                open.insert(open.end(), {at + Point{1, 0}, at + Point{-1, 0}, at + Point{0, 1}, at + Point{0, -1}});
            }
        }
    }
    return patches;
}

} // namespace

TEST_CASE("a ship's turrets stay apart at every heading") {
    const world::ShipClass ship_class = GENERATE(from_range(world::all_classes));
    for (int step = 0; step < 32; ++step) {
        ShipLook look{.ship_class = ship_class, .player = ShipId::one, .heading = tau * static_cast<float>(step) / 32};
        look.turrets.fill({.bearing = tau / 4});
        const Image whole = ship_picture(look);
        // Silencing a turret changes its colours, which shows where it is.
        for (std::size_t turret = 0; turret < world::hull_of(ship_class).turrets.size(); ++turret) {
            look.turrets[turret].silenced = true;
        }
        Image changed = ship_picture(look);
        for (int index = 0; index < whole.width() * whole.height(); ++index) {
            changed.row(0)[index] = changed.row(0)[index] == whole.row(0)[index] ? Colour::clear : Colour::white;
        }
        INFO("step " << step);
        CHECK(patches_of(changed, {Colour::white}) >= static_cast<int>(world::hull_of(ship_class).turrets.size()));
    }
}

TEST_CASE("a rolling or sinking battleship is never cut off") {
    for (int step = 0; step < 16 * 12; ++step) {
        const Image image = ship_picture({.ship_class = world::ShipClass::battleship,
                                          .player = ShipId::one,
                                          .heading = tau * share_of(step % 16, 16),
                                          .roll = step % 3 == 0 ? 0.6F : -0.6F,
                                          .sunk = share_of(step / 16, 12)});
        const Rect area = covered_area(image);
        for (int x = area.x; x < area.right(); ++x) {
            REQUIRE(image.at({x, area.y}) != Colour::gold);
        }
    }
}

TEST_CASE("ships of one class differ in greyscale") {
    const auto greys = [](ShipId player) {
        std::vector<int> levels;
        const Image image = ship_picture({.ship_class = world::ShipClass::destroyer, .player = player, .heading = 1});
        for (const Colour colour : image.pixels()) {
            const Rgb rgb = colour == Colour::clear ? Rgb{} : palette()[static_cast<std::size_t>(colour)];
            levels.push_back((3 * rgb.red + 6 * rgb.green + rgb.blue) / 10);
        }
        return levels;
    };
    for (const ShipId first : wire::all_ships) {
        for (const ShipId second : std::span(wire::all_ships).first(wire::index_of(first))) {
            const auto a = greys(first);
            const auto b = greys(second);
            const int plainly_different = std::inner_product(a.begin(), a.end(), b.begin(), 0, std::plus{},
                                                             [](int x, int y) { return std::abs(x - y) > 45 ? 1 : 0; });
            INFO("ships " << static_cast<int>(first) << " and " << static_cast<int>(second));
            CHECK(plainly_different >= 20);
        }
    }
}

TEST_CASE("a portrait fits its frame") {
    const world::ShipClass ship_class = GENERATE(from_range(world::all_classes));
    for (const float seconds : {0.0F, 1.7F, 5.2F}) {
        Image image(200, 100);
        draw_portrait(image, {100, 50}, ship_class, ShipId::two, seconds);
        const Rect area = covered_area(image);
        CHECK(area.width >= nearest(in_pixels(world::hull_of(ship_class).length)));
        CHECK(intersection(area, {60, 34, 80, 32}) == area);
    }
}

TEST_CASE("a ship shows about as much of her colour heading north or south as east") {
    const world::ShipClass ship_class = GENERATE(from_range(world::all_classes));
    const auto gold_at = [&](float heading) {
        const Image image = ship_picture({.ship_class = ship_class, .player = ShipId::one, .heading = heading});
        return std::count_if(image.pixels().begin(), image.pixels().end(),
                             [](Colour colour) { return colour >= Colour::gold_dark && colour <= Colour::gold_light; });
    };
    CHECK(10 * gold_at(0) >= 9 * gold_at(tau / 4));
    CHECK(10 * gold_at(tau / 2) >= 9 * gold_at(tau / 4));
}

} // namespace broadside::view
