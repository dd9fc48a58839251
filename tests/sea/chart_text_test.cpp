#include "pictures.hpp"
#include "sea/chart_file.hpp"
#include "sea/collision.hpp"
#include "sea/materials.hpp"
#include "support/catch.hpp"

#include <algorithm>

using namespace broadside;
using namespace broadside::sea;
using namespace broadside::testing;

namespace {

constexpr std::string_view tiny_chart = "~~~~~~~~~~\n"
                                        "~~~..X.~~~\n"
                                        "~~~.XX.~~~\n"
                                        "~~~~~~~~~~\n";

std::string with_endings(std::string_view text, std::string_view ending) {
    std::string changed;
    for (const char symbol : text) {
        changed += symbol == '\n' ? std::string(ending) : std::string(1, symbol);
    }
    return changed;
}

std::string rows_of(const std::string& row, std::size_t count) {
    return with_endings(std::string(count, '\n'), row + '\n');
}

std::string lake(std::size_t width, std::size_t height) {
    const std::string shore = rows_of(std::string(width + 2, '.'), 1);
    return shore + rows_of('.' + std::string(width, '~') + '.', height) + shore;
}

/// The longest hull floats at each spawn, and can sail to the others, the pickup points and the lighthouse.
void check_playable(const Chart& chart) {
    const Marks& marks = chart.marks();
    const SailingDistances sailed = sailing_distances(clearance_of(chart.tiles()), {&marks.spawns[0].cell, 1});
    for (const Spawn& spawn : marks.spawns) {
        const Vec half_keel = towards(spawn.heading, pixels(20));
        CHECK(is_clear(chart, {}, {spawn.position() - half_keel, spawn.position() + half_keel, pixels(7)},
                       Draught::deep));
        CHECK(sailed[spawn.cell] != unreachable);
    }
    REQUIRE_FALSE(marks.pickups.empty());
    for (const Cell pickup : marks.pickups) {
        CHECK(sailed[pickup] != unreachable);
    }
    CHECK(sailed[marks.lighthouse] != unreachable);
    CHECK(chart_from_text(chart_to_text(chart)) == chart);
    CHECK(decode_chart(encode_chart(chart)) == chart);
}

} // namespace

TEST_CASE("every tile and mark has its character") {
    const std::string text = sea_with({"~:,.X^O_=#H%;TKA*L", "", "", "~+~~@~~U"}) + "biome arctic\n";
    const Chart chart = chart_from_text(text);
    for (std::size_t tile = 0; tile < tile_count; ++tile) {
        CHECK(chart.tiles()[pictured(static_cast<std::int32_t>(tile), 0)] == static_cast<Tile>(tile));
    }
    CHECK(chart.biome() == Biome::arctic);
    CHECK(chart.marks().spawns[2].cell == Cell{4, 35});
    CHECK(chart.marks().lighthouse == pictured(17, 0));
    CHECK(chart.marks().pickups == std::vector{pictured(1, 3)});
    CHECK(chart.marks().whirlpools == std::vector{pictured(4, 3)});
    CHECK(chart.marks().springs == std::vector{pictured(7, 3)});
    CHECK(chart_to_text(chart) == text);
}

TEST_CASE("a text chart loads the same however an editor saved it") {
    const std::string clean(tiny_chart);
    const std::string saved = GENERATE_COPY(
        with_endings(clean, "\r\n"), with_endings(clean, "\r"), "\xef\xbb\xbf" + clean, with_endings(clean, "  \t\n"),
        "\n \n" + clean + "\n\t\n\n", clean.substr(0, clean.size() - 1), "biome: tropic\n\n" + clean,
        clean + "Biome TROPIC", "\xef\xbb\xbf\r\n" + with_endings(clean, " \r\n") + "\r\n");
    CHECK(chart_from_text(saved) == chart_from_text(clean));
}

TEST_CASE("a tiny chart that is open to the sea is set in a screenful of water") {
    const Chart chart = chart_from_text(tiny_chart);
    CHECK(chart.box() == box_of(Size::small));
    CHECK(std::count(chart.tiles().values().begin(), chart.tiles().values().end(), Tile::tree) == 3);
    check_playable(chart);
    for (const Spawn& spawn : chart.marks().spawns) {
        CHECK(chart.sea_room(spawn.position()) >= pixels(45));
    }
}

TEST_CASE("a typed chart with room enough keeps its size, and spawns are found for it") {
    const auto [text, width] = GENERATE(std::pair{rows_of(std::string(40, '~'), 20), 40}, std::pair{lake(18, 10), 20},
                                        std::pair{lake(60, 4), 62}, std::pair{rows_of(std::string(256, '~'), 256), 256},
                                        std::pair{rows_of("~~~~~." + std::string(40, '~'), 30), 46});
    CAPTURE(width);
    const Chart chart = chart_from_text(text);
    CHECK(chart.width() == width);
    check_playable(chart);
}

TEST_CASE("found spawns start out of gun range but near a rival, and about equally far from the lighthouse") {
    const Chart chart = chart_from_text(rows_of(std::string(GENERATE(80U, 256U), '~'), GENERATE(45U, 256U)));
    std::vector<Distance> to_lighthouse;
    for (const Spawn& spawn : chart.marks().spawns) {
        const auto rivals_within = [&](Distance reach) {
            const auto& all = chart.marks().spawns;
            return std::count_if(all.begin(), all.end(),
                                 [&](Spawn other) { return within(other.position(), spawn.position(), reach); }) -
                   1;
        };
        CHECK(rivals_within(pixels(160)) == 0);
        CHECK(rivals_within(pixels(600)) > 0);
        to_lighthouse.push_back(length(spawn.position() - centre_of(chart.marks().lighthouse)));
    }
    const auto [nearest, furthest] = std::minmax_element(to_lighthouse.begin(), to_lighthouse.end());
    CHECK(*furthest * 4 <= *nearest * 5);
}

TEST_CASE("typed spawns are kept, and the rest are found") {
    std::string text = sea_with({});
    std::replace(text.begin(), text.end(), '2', '~');
    const Chart chart = chart_from_text(text);
    CHECK(chart.marks().spawns[0].cell == Cell{4, 4});
    CHECK(chart.marks().spawns[3].cell == Cell{55, 35});
    check_playable(chart);
}

TEST_CASE("an unknown character is named, with its line and column") {
    CHECK_THROWS_WITH(chart_from_text("~~~\n~~?\n"), "line 2, column 3: unknown character \"?\"");
    CHECK_THROWS_WITH(chart_from_text("\xef\xbb\xbfq~~\r\n"), "line 1, column 1: unknown character \"q\"");
    CHECK_THROWS_WITH(chart_from_text("\r\n\r\n~~~\r\n~\xc3\xa9~\r\n"),
                      "line 4, column 2: unknown character \"\xc3\xa9\"");
    CHECK_THROWS_WITH(chart_from_text("~~~\n~ ~\n"), "line 2, column 2: unknown character \" \"");
    CHECK_THROWS_WITH(chart_from_text("~\x1b~\n"), "line 1, column 2: unknown character \"\\x1b\"");
}

TEST_CASE("a text chart is refused with the reason") {
    const auto check = [](const std::string& text, const std::string& reason) {
        CHECK_THROWS_WITH(chart_from_text(text), mentions(reason));
    };
    check("", "empty");
    check(" \n\n", "empty");
    check("~~~~\n~~~~\n~~", "line 3: this row is cut short");
    check("~~~~\n~~~~~\n", "line 2: this row is too long");
    check("~~~~\n\n~~~~\n", "line 3: there is a gap");
    check(rows_of(std::string(257, '~'), 20), "the limit is 256 x 256");
    check(rows_of(std::string(20, '~'), 257), "the limit is 256 x 256");
    check(std::string(max_chart_bytes + 1, '~'), "the limit is 256 x 256");
    check(std::string("\xff\xfe~\0~\0", 6), "UTF-16");
    check("biome desert\n~~~\n", "line 1: the biome must be");
    check(rows_of(std::string(30, '.'), 20), "no room for ships");
    check(lake(5, 5), "no room for ships");
    check(lake(100, 2), "no room for ships");
    check("~~\n~~\n", "no room for ships");
    check(sea_with({"1"}), "line 16, column 21: there is already a spawn 1");
    check(sea_with({"LL"}), "only one lighthouse");
    check(sea_with({std::string(33, '@'), std::string(32, '@')}), "at most 64");
    check("1" + lake(30, 30).substr(1), "no room for a ship at spawn 1");
    check(rows_of(std::string(100, '*') + std::string(50, '~'), 100), "the limit is 8192");
}
