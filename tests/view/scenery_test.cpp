#include "covered_area.hpp"
#include "sea/chart_text.hpp"
#include "sea/generate.hpp"
#include "support/catch.hpp"
#include "view/scenery/currents.hpp"
#include "view/scenery/overview.hpp"
#include "view/scenery/patchwork.hpp"
#include "view/scenery/props.hpp"
#include "view/scenery/scenery.hpp"
#include "view/scenery/sprites.hpp"
#include "view/scenery/storm.hpp"

#include <fmt/ranges.h>

#include <string>

namespace broadside::view {
namespace {

using scenery::middle_of;
using scenery::pixels_of;

sea::Biome any_biome() {
    return GENERATE(from_range(sea::all_biomes));
}

sea::Chart chart_of(const std::vector<std::string>& lines) {
    return sea::chart_from_text(fmt::to_string(fmt::join(lines, "\n")));
}

/// Open water with `rows` typed into it, starting at the cell (20, 10).
sea::Chart sea_with(std::initializer_list<std::string_view> rows, int width = 60, int height = 40) {
    std::vector<std::string> lines(static_cast<std::size_t>(height), std::string(static_cast<std::size_t>(width), '~'));
    for (std::size_t y = 10; const std::string_view row : rows) {
        lines[y++].replace(20, row.size(), row);
    }
    return chart_of(lines);
}

Image scenery_view(Scenery& scenery, Rect area, float seconds = 0, const sea::Breaches& breaches = {}) {
    Image image(area.width, area.height);
    scenery.draw(image, area.corner(), seconds, breaches);
    return image;
}

Image fresh_view(const sea::Chart& chart, float seconds = 0, const sea::Breaches& breaches = {}) {
    Scenery scenery(chart);
    return scenery_view(scenery, pixels_of(chart), seconds, breaches);
}

int pixels_differing(const Image& a, const Image& b, Rect area) {
    int count = 0;
    for (const Cell p : sea::Box{{area.x, area.y}, area.width, area.height}) {
        count += a.at({p.x, p.y}) != b.at({p.x, p.y}) ? 1 : 0;
    }
    return count;
}

bool all_in_palette(const Image& image) {
    return std::all_of(image.pixels().begin(), image.pixels().end(),
                       [](Colour colour) { return static_cast<std::size_t>(colour) < colour_count; });
}

sea::Breaches scattered_breaches(const sea::Chart& chart) {
    sea::Breaches breaches;
    for (std::size_t index = 0; index < chart.breakables().size(); index += 11) {
        breaches.blast(chart, centre_of(chart.breakables()[index]), pixels(10));
    }
    return breaches;
}

/// The chart painted on a grid of patches that begins at `first`.
Image patched_from(const scenery::Survey& survey, const sea::Breaches& breaches, Cell first, int beat) {
    constexpr int side = scenery::patch_cells;
    Image image(pixels_of(survey.chart).width, pixels_of(survey.chart).height);
    for (int y = first.y; y < survey.chart.height(); y += side) {
        for (int x = first.x; x < survey.chart.width(); x += side) {
            paint_patch(survey, breaches, {x, y}).draw(image, scenery::corner_of({x, y}), beat);
        }
    }
    return image;
}

TEST_CASE("Scenery has no seams: wherever patches are cut, the picture is the same") {
    const sea::Biome biome = any_biome();
    const int seed = GENERATE(range(1, 6));
    const sea::Chart chart = sea::generate({static_cast<std::uint64_t>(seed), sea::Size::medium, biome});
    const scenery::Survey survey(chart);
    const sea::Breaches breaches = seed % 2 == 0 ? scattered_breaches(chart) : sea::Breaches{};
    const Cell shift{seed, 6 - seed};
    const Image usual = patched_from(survey, breaches, {}, seed * 23);
    const Image shifted = patched_from(survey, breaches, shift, seed * 23);
    CAPTURE(biome, seed);
    CHECK(pixels_differing(usual, shifted,
                           intersection(usual.bounds(), usual.bounds().moved(scenery::corner_of(shift)))) == 0);
}

TEST_CASE("A hill is drawn even where there is no room for grass round it") {
    sea::Sections sections = sea_with({"."}).sections();
    sections.tiles[{20, 10}] = sea::Tile::hill;
    const Colour top = fresh_view(sea::Chart(std::move(sections))).at(middle_of({20, 10}) - Point{0, 5});
    CHECK((top == Colour::grass || top == Colour::grass_sunlit || top == Colour::leaf));
}

TEST_CASE("A view of the scenery is a cut from the whole picture, whatever was drawn before") {
    const sea::Chart chart = sea::generate({3, sea::Size::medium, any_biome()});
    const Image whole = fresh_view(chart, 7.5F);
    Scenery scenery(chart);
    for (const Rect area :
         {Rect{0, 0, 320, 180}, Rect{517, 263, 319, 179}, Rect{640, 360, 640, 360}, Rect{47, 95, 1, 2}}) {
        scenery_view(scenery, area.moved({9, 9}), 99, scattered_breaches(chart));
        scenery.paint_ahead();
        CHECK(scenery_view(scenery, area, 7.5F) == cropped(whole, area));
    }
}

TEST_CASE("Scenery covers its canvas in the palette, and nothing outside it, on charts of any size") {
    const auto [width, height] = GENERATE(table<int, int>({{31, 17}, {49, 43}, {256, 19}, {25, 256}}));
    const sea::Chart chart = sea_with({".X.", "#*T"}, width, height);
    Scenery scenery(chart);
    for (const Point top_left : {Point{-200, -100}, Point{width * 8 - 50, height * 8 - 50}, Point{-5000, 9000}}) {
        Image image(660, 380);
        const Rect inner = image.bounds().grown(-10);
        const Canvas canvas = Canvas(image).part(inner);
        scenery.draw(canvas, top_left, 3, {});
        draw_storm(canvas, top_left, 3, {{100, 100}, 90});
        scenery.draw_overhead(canvas, top_left, 3);
        CHECK(covered_area(image) == inner);
        CHECK(all_in_palette(cropped(image, inner)));
    }
}

TEST_CASE("The chart's edge is drawn as a line") {
    const sea::Chart chart = sea_with({});
    Scenery scenery(chart);
    const Image image = scenery_view(scenery, pixels_of(chart).grown(1));
    CHECK(image.at({0, 100}) == Colour::ink);
    CHECK(image.at({100, image.height() - 1}) == Colour::ink);
    CHECK(is_water(image.at({1, 100})));
    CHECK(is_water(image.at({100, image.height() - 2})));
}

TEST_CASE("The shore is drawn between the land's cells and the water's") {
    const sea::Chart chart = sea::generate({GENERATE(1U, 2U, 3U), sea::Size::medium, sea::Biome::tropic});
    const Image picture = fresh_view(chart);
    const auto wet = [](Colour colour) { return is_water(colour) || colour == Colour::white; };
    int land_cells = 0;
    for (const Cell cell : chart.box().grown(-1)) {
        // Things that stand up hide the water north of them.
        bool plain = chart.statics().within({cell - Cell{2, 1}, 5, 5}).empty();
        for (const Cell other : sea::Box{cell - Cell{1, 1}, 3, 7}) {
            plain =
                plain && (chart.tiles().at(other) == sea::Tile::water || chart.tiles().at(other) == sea::Tile::land);
        }
        const Colour colour = picture.at(middle_of(cell));
        const bool whirled = colour == Colour::navy;
        if (plain && !whirled && (sea::on_land(chart.tiles()[cell]) ? is_water(colour) : !wet(colour))) {
            FAIL("the cell " << cell.x << ", " << cell.y << " is drawn on the wrong side of the shore");
        }
        land_cells += plain && sea::on_land(chart.tiles()[cell]) ? 1 : 0;
    }
    CHECK(land_cells > 20);
}

TEST_CASE("A single cell of land is drawn, and a channel one cell wide stays open") {
    const Image picture = fresh_view(sea_with({".~~~~~...~...", "~~~~~~...~...", "~~~~~~...~..."}));
    CHECK_FALSE(is_water(picture.at(middle_of({20, 10}))));
    const Colour channel = picture.at(middle_of({29, 11}));
    CHECK((is_water(channel) || channel == Colour::white));
}

TEST_CASE("A floe's outline holds the centre of every cell of ice, and of no other cell") {
    const sea::Chart chart = sea::generate({GENERATE(1U, 2U, 3U), sea::Size::medium, sea::Biome::arctic});
    const scenery::Floes floes(chart);
    REQUIRE_FALSE(chart.breakables().empty());
    int wrong = 0;
    for (const Cell cell : chart.box()) {
        const bool drawn = (floes.outline(middle_of(cell))[0] & 1) != 0;
        wrong += drawn != (chart.tiles()[cell] == sea::Tile::ice) ? 1 : 0;
    }
    CHECK(wrong == 0);
}

TEST_CASE("A floe's side reaches from its top down to the water, however high that stands") {
    const auto water_line = [](sea::Level level) {
        sea::Sections sections = sea_with({"*****", "*****", "*****"}).sections();
        for (sea::Level& each : sections.levels.values()) {
            each = sea::is_water(each) ? level : each;
        }
        const Image picture = fresh_view(sea::Chart(std::move(sections)));
        Point pixel = middle_of({22, 11});
        while (picture.at(pixel) < Colour::sea_shadow || picture.at(pixel) > Colour::sea_foam) {
            ++pixel.y;
        }
        return pixel.y;
    };
    const int calm = water_line(sea::Level::calm);
    CHECK(std::abs(water_line(sea::Level::full) - (calm - 4)) <= 1); // Foam comes and goes on the line itself.
    CHECK(std::abs(water_line(sea::Level::empty) - (calm + 4)) <= 1);
}

TEST_CASE("What breaks is drawn broken, and whole again when the breach is undone") {
    const std::string_view row = GENERATE("#########", "*********", "###AAA###");
    const sea::Chart chart = sea_with({row});
    const Point hit = middle_of({24, 10});
    sea::Breaches breaches;
    REQUIRE(breaches.blast(chart, centre_of({24, 10}), pixels(10)) == 3);

    Scenery scenery(chart);
    const Image whole = scenery_view(scenery, pixels_of(chart));
    const Image broken = scenery_view(scenery, pixels_of(chart), 0, breaches);
    const Rect gap{hit.x - 10, hit.y - 8, 20, 10};
    CHECK(pixels_differing(whole, broken, gap) > gap.width * gap.height * 2 / 3);
    CHECK(broken == fresh_view(chart, 0, breaches));
    CHECK(scenery_view(scenery, pixels_of(chart)) == whole);
}

TEST_CASE("Repainting after breaches misses nothing") {
    const sea::Chart chart = sea::generate({5, sea::Size::small, any_biome()});
    Scenery scenery(chart);
    sea::Breaches breaches;
    for (std::size_t index = 0; index < chart.breakables().size(); index += 7) {
        breaches.shatter(chart, chart.breakables()[index]);
        const Image kept = scenery_view(scenery, screen, 0, breaches);
        REQUIRE(kept == fresh_view(chart, 0, breaches));
    }
}

TEST_CASE("An arch is drawn over what passes under it, and a wall's surroundings are not") {
    const sea::Chart chart = sea_with({"###A###"});
    Scenery scenery(chart);
    const Image picture = scenery_view(scenery, pixels_of(chart));
    Image overhead(picture.width(), picture.height());
    scenery.draw_overhead(overhead, {}, 0);
    const Point deck = middle_of({23, 10}) - Point{0, 4};
    CHECK(overhead.at(deck) == picture.at(deck));
    CHECK_FALSE(overhead.covers(deck + Point{0, 12}));
}

TEST_CASE("Surf moves, and the land behind it does not") {
    const sea::Chart chart = sea_with({"......", "......", "......", "......", "......", "......"});
    const Image before = fresh_view(chart, 0);
    const Image after = fresh_view(chart, 2);
    CHECK(pixels_differing(before, after, {160, 70, 48, 10}) > 30);
    CHECK(pixels_differing(before, after, {168, 88, 32, 32}) == 0);
}

TEST_CASE("Streaks drift with the current, at its speed") {
    const Cell step = GENERATE(Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1});
    sea::Sections sections = sea_with({}, 30, 30).sections();
    for (const Cell cell : sections.levels.box()) {
        const int downhill = (cell.x - 15) * step.x + (cell.y - 15) * step.y;
        sections.levels[cell] = static_cast<sea::Level>(100 - 4 * downhill);
    }
    const sea::Chart chart(std::move(sections));
    const Spot flow = spot_of(chart.current_at(centre_of({15, 15}))) * wire::ticks_per_second;
    REQUIRE(dot(flow, spot_of(Point{step.x, step.y})) > 0);

    scenery::Currents currents(chart);
    const auto streaks_at = [&](float seconds) {
        Image image(240, 240, Colour::sea_deep);
        currents.draw(image, seconds);
        return image;
    };
    const Image before = streaks_at(0);
    const Image after = streaks_at(6.5F / length(flow));
    const auto mismatch = [&](int moved) {
        const Rect middle{70, 70, 100, 100};
        return pixels_differing(cropped(before, middle), cropped(after, middle.moved({step.x * moved, step.y * moved})),
                                {0, 0, middle.width, middle.height});
    };
    for (const int wrong : {-6, 0, 4, 8}) {
        CHECK(mismatch(6) < mismatch(wrong));
    }
}

TEST_CASE("A river has streaks, and a whirlpool alone has only its spiral") {
    const bool fed = GENERATE(false, true);
    const sea::Chart chart =
        sea_with({"", "", "", "", "", "", "", "", fed ? "@~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~U" : "@"});
    const Image still(pixels_of(chart).width, pixels_of(chart).height, Colour::sea_deep);
    Image streaked = still;
    scenery::Currents(chart).draw(streaked, 0);
    const int drawn = pixels_differing(still, streaked, still.bounds());
    CHECK((fed ? drawn > 300 : drawn == 0));
}

TEST_CASE("The storm leaves its eye alone, marks the limit in red, and darkens all the water beyond") {
    const sea::Chart chart = sea::generate({1, sea::Size::small, any_biome()});
    const StormEye eye{{300, 170}, GENERATE(0.0F, 40.0F, 150.0F)};
    const Image calm = fresh_view(chart);
    Image stormy = calm;
    draw_storm(stormy, {}, 4, eye);
    int touched_inside = 0;
    int blue_outside = 0;
    for (const Cell p : sea::Box{{}, screen.width, screen.height}) {
        const Point pixel{p.x, p.y};
        const float out = length(spot_of(pixel) - eye.centre) - eye.radius;
        touched_inside += out < -2 && stormy.at(pixel) != calm.at(pixel) ? 1 : 0;
        blue_outside += out > 2 && is_water(stormy.at(pixel)) ? 1 : 0;
    }
    CHECK(touched_inside == 0);
    CHECK(blue_outside == 0);
    const Colour limit = stormy.at(nearest(eye.centre + Spot{eye.radius + 1, 0}));
    CHECK((limit == Colour::red || limit == Colour::red_dark));
}

TEST_CASE("Lightning strikes only if it is wanted") {
    const bool wanted = GENERATE(false, true);
    bool struck = false;
    for (int second = 0; second < 10; ++second) {
        Image image(screen.width, screen.height, Colour::sea_deep);
        draw_storm(image, {}, static_cast<float>(second), {{320, 180}, 40}, wanted);
        struck = struck || std::count(image.pixels().begin(), image.pixels().end(), Colour::white) > 0;
    }
    CHECK(struck == wanted);
}

TEST_CASE("Patches that were dropped to save memory come back the same, and mended") {
    const sea::Chart chart = sea::generate({1, sea::Size::huge, sea::Biome::citadel});
    Scenery scenery(chart);
    const Image first = scenery_view(scenery, screen);
    const sea::Breaches breaches = scattered_breaches(chart);
    for (const Point corner : {Point{}, Point{1400, 0}, Point{0, 1680}, Point{1400, 1680}, Point{}}) {
        scenery_view(scenery, screen.moved(corner), 0, breaches);
    }
    CHECK(scenery_view(scenery, screen) == first);
}

TEST_CASE("In a hurry, unseen water is sketched, and is all painted within three frames") {
    const sea::Chart chart = sea::generate({1, sea::Size::medium, sea::Biome::arctic});
    const Rect area = screen.moved({301, 203});
    Scenery patient(chart);
    const Image finished = scenery_view(patient, area);

    Scenery scenery(chart);
    for (int frame = 1; frame <= 3; ++frame) {
        scenery.hurry();
        const Image picture = scenery_view(scenery, area);
        scenery.paint_ahead();
        CHECK(all_in_palette(picture));
        CHECK((picture == finished) == (frame == 3));
    }
}

TEST_CASE("Ice and towers that the chart's edge cuts through go on beyond it") {
    std::vector<std::string> rows(40, std::string(60, '~'));
    for (const std::size_t y : {0U, 1U, 2U, 37U, 38U, 39U}) {
        rows[y].replace(10, 6, "******");
    }
    rows[0].replace(30, 2, "TT");
    rows[39].replace(30, 2, "TT");
    const sea::Chart chart = chart_of(rows);
    CHECK(scenery::Floes(chart).outline({100, -8})[0] % 2 == 1);
    CHECK(scenery::Floes(chart).outline({100, 328})[0] % 2 == 1);
    CHECK(scenery::great_tower_at(chart, {31, 0}) == sea::Box{{30, -1}, 2, 2});
    CHECK(scenery::great_tower_at(chart, {31, 39}) == sea::Box{{30, 39}, 2, 2});
}

TEST_CASE("No banner flies in the air over a turret") {
    sea::Sections sections = sea_with({"T"}).sections();
    sections.statics =
        sea::Statics::build(sections.tiles.box(), std::array{sea::Static{sea::Graphic::banner, {20, 10}}});
    const Image flagged = picture_of(sea::Chart(sections));
    sections.statics = sea::Statics::build(sections.tiles.box(), {});
    CHECK(flagged == picture_of(sea::Chart(sections)));
}

TEST_CASE("Painting ahead comes to an end") {
    const sea::Chart chart = sea::generate({1, sea::Size::medium, sea::Biome::tropic});
    Scenery scenery(chart);
    int calls = 0;
    while (scenery.paint_ahead()) {
        REQUIRE(++calls < 200);
    }
    CHECK(calls > 10);
}

TEST_CASE("An overview keeps the chart's proportions and shows its land and walls") {
    const sea::Chart chart = sea_with({"......", "......", "......", "......", "~~~~~~", "~~~~~~", "######"});
    const Image half = overview_of(chart, 30, 100);
    CHECK(half.bounds() == Rect{0, 0, 30, 20});
    CHECK(all_in_palette(half));
    CHECK_FALSE(is_water(half.at({11, 5})));
    CHECK_FALSE(is_water(half.at({11, 8})));
    CHECK(is_water(half.at({2, 2})));
    CHECK(overview_of(chart, 500, 120).bounds() == Rect{0, 0, 180, 120});
    CHECK(overview_of(sea_with({}, 256, 19), 4, 4).bounds() == Rect{0, 0, 4, 1});
}

TEST_CASE("Every kind of scenery sprite has a picture") {
    for (int kind = 0; kind <= static_cast<int>(scenery::Sprite::gull); ++kind) {
        CAPTURE(kind);
        CHECK_FALSE(variants_of(static_cast<scenery::Sprite>(kind)).empty());
    }
}

} // namespace
} // namespace broadside::view
