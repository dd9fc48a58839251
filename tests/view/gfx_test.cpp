#include "covered_area.hpp"
#include "support/catch.hpp"
#include "view/gfx/panel.hpp"
#include "view/gfx/png.hpp"
#include "view/gfx/shapes.hpp"
#include "view/gfx/sprite_sheet.hpp"
#include "view/gfx/text.hpp"

#include <rapidcheck.h>

namespace broadside::view {
namespace {

using testing::mentions;

Rect any_rect() {
    const auto numbers = *rc::gen::container<std::array<int, 4>>(rc::gen::resize(100, rc::gen::inRange(-20, 50)));
    return {numbers[0], numbers[1], numbers[2], numbers[3]};
}

void draw_one_of_everything(const Canvas& canvas, Rect where) {
    const Spot first = spot_of(where.corner());
    const Spot size = spot_of(Point{where.width, where.height});
    canvas.fill(where, {Colour::gold, 5});
    canvas.copy(pennant(wire::ShipId::one), where.centre());
    canvas.blit(pennant(wire::ShipId::two), where.corner());
    canvas.stamp(pennant(wire::ShipId::three), where.corner() + Point{5, 5}, darker);
    draw_line(canvas, where.corner(), {where.right(), where.bottom()}, Colour::red);
    draw_ring(canvas, first, size, lighter);
    fill_ellipse(canvas, first, size * 0.3F, Colour::mint);
    fill_polygon(canvas, std::array{first, first + size, Spot{9, 3}}, darker);
    draw_text(canvas, where.corner(), "Ça va", {.outline = Colour::ink});
}

} // namespace

TEST_CASE("a clipped canvas draws exactly the part of the picture that is inside it") {
    REQUIRE(rc::check([] {
        const Rect clip = any_rect();
        const Rect where = any_rect();
        Image whole(40, 30, Colour::sea_open);
        Image clipped = whole;
        Image expected = whole;
        draw_one_of_everything(whole, where);
        draw_one_of_everything(Canvas(clipped).clipped(clip), where);
        Canvas(expected).clipped(clip).copy(whole, {});
        RC_ASSERT(clipped == expected);
    }));
}

TEST_CASE("runs and pictures of every width cover their own pixels and no others") {
    const int width = GENERATE(range(1, 20));
    Image picture(width, 1, Colour::red);
    picture.row(0)[width / 2] = Colour::clear;
    Image page(24, 3, Colour::navy);
    Canvas(page).fill({2, 0, width, 1}, Colour::red);
    Canvas(page).blit(picture, {2, 1});
    Canvas(page).stamp(picture, {2, 2}, Colour::mint);
    for (int x = 0; x < page.width(); ++x) {
        const bool covered = picture.covers({x - 2, 0});
        CHECK(page.at({x, 0}) == (x >= 2 && x < 2 + width ? Colour::red : Colour::navy));
        CHECK(page.at({x, 1}) == (covered ? Colour::red : Colour::navy));
        CHECK(page.at({x, 2}) == (covered ? Colour::mint : Colour::navy));
    }
}

TEST_CASE("a part of a canvas has its own origin") {
    Image image(10, 10);
    const Canvas part = Canvas(image).part({3, 4, 2, 2});
    part.fill({1, 1, 50, 50}, Colour::red);
    CHECK(covered_area(image) == Rect{4, 5, 1, 1});
}

TEST_CASE("a dither covers as many pixels in sixteen as its density") {
    const int density = GENERATE(range(0, solid + 1));
    Image image(4, 4);
    Canvas(image).fill({Colour::white, density});
    CHECK(std::count(image.pixels().begin(), image.pixels().end(), Colour::white) == density);
}

TEST_CASE("darker and lighter go the way that they say, and lighter leaves land alone") {
    const auto brightness = [](Colour colour) {
        const Rgb rgb = palette()[static_cast<std::size_t>(colour)];
        return 3 * rgb.red + 6 * rgb.green + rgb.blue;
    };
    for (std::size_t index = 0; index < colour_count; ++index) {
        const auto colour = static_cast<Colour>(index);
        CHECK(brightness(darker(colour)) <= brightness(colour));
        CHECK((brightness(lighter(colour)) > brightness(colour)) ==
              (is_water(colour) || colour == Colour::ice_side || colour == Colour::ice_top));
    }
}

TEST_CASE("a sprite sheet reads the same however it was saved") {
    const std::string text =
        GENERATE("colours w=white r=red\nsprites a b\nw. r\n.r w\n",
                 "\xEF\xBB\xBF# note\r\ncolours w=white r=red \r\n\r\nsprites\ta b\r\n w.\tr\r\n.r w");
    const SpriteSheet sheet(text, "test");
    CHECK(sheet["a"].bounds() == Rect{0, 0, 2, 2});
    CHECK(sheet["a"].at({0, 0}) == Colour::white);
    CHECK(sheet["a"].at({1, 0}) == Colour::clear);
    CHECK(sheet["b"].at({0, 0}) == Colour::red);
}

TEST_CASE("a faulty sprite sheet is refused with the line and the reason") {
    CHECK_THROWS_WITH(SpriteSheet("colours w=whyte", "x.txt"), mentions("x.txt, line 1: 'w=whyte'"));
    CHECK_THROWS_WITH(SpriteSheet("sprites a\n..\n...", "x"), mentions("line 3: '...' is not as wide"));
    CHECK_THROWS_WITH(SpriteSheet("sprites a\nq", "x"), mentions("no colour"));
    CHECK_THROWS_WITH(SpriteSheet("sprites a b\n.", "x"), mentions("a row for each name"));
    CHECK_THROWS_WITH(SpriteSheet("sprites a a", "x"), mentions("two sprites"));
    CHECK_THROWS_WITH(SpriteSheet("", "x")["a"], mentions("no sprite called 'a'"));
}

TEST_CASE("a PNG has its signature and the picture's size") {
    const auto file = encode_png(Image(300, 2, Colour::gold));
    REQUIRE(file.size() > 24);
    CHECK(std::string(file.begin() + 1, file.begin() + 4) == "PNG");
    CHECK(file[18] * 256 + file[19] == 300);
    CHECK(file[23] == 2);
}

} // namespace broadside::view
