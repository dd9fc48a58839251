#include "covered_area.hpp"
#include "support/catch.hpp"
#include "view/gfx/text.hpp"

#include <rapidcheck.h>
#include <utf8.h>

#include <set>

namespace broadside::view {
namespace {

std::vector<Colour> lettering(std::string_view text, Font font) {
    Image page(80, 20);
    draw_text(page, {2, 5}, text, {.font = font});
    return {page.pixels().begin(), page.pixels().end()};
}

} // namespace

TEST_CASE("every printable ASCII character has a picture of its own") {
    const Font font = GENERATE(Font::small, Font::bold);
    std::set seen{lettering("", font), lettering("李", font)};
    for (char character = '!'; character <= '~'; ++character) {
        const bool lower_case = character >= 'a' && character <= 'z';
        INFO(character);
        CHECK(seen.insert(lettering({&character, 1}, font)).second != lower_case);
    }
}

TEST_CASE("accents are drawn, and what has no letter is a box") {
    const Font font = GENERATE(Font::small, Font::bold);
    const auto box = lettering("李", font);
    CHECK(box != lettering("", font));
    CHECK(lettering("\xFF", font) == box);
    CHECK(lettering("\xE6\x9D", font) == lettering("李李", font));
    CHECK(lettering("\t", font) == box);
    CHECK(lettering("é", font) == lettering("É", font));
    CHECK(lettering("é", font) != lettering("e", font));
    CHECK(lettering("é", font) != lettering("è", font));
    CHECK(lettering("łø", font) == lettering("lo", font));
    CHECK(text_width("Žofia Ångström", {.font = font}) == text_width("Zofia Angstrom", {.font = font}));
}

TEST_CASE("text is as wide as it measures, wherever it is aligned") {
    const TextStyle style{.font = Font::bold, .align = Align::right, .scale = GENERATE(1, 3)};
    Image page(200, 30);
    const int width = draw_text(page, {190, 2}, "Hull 42", style);
    CHECK(width == text_width("Hull 42", style));
    CHECK(covered_area(page) == Rect{190 - width, 2, width, text_height(style)});
}

TEST_CASE("fitting cuts between characters") {
    const std::string name = "Zoë 李小龍 Ångström";
    for (int width = text_width("…", {}); width < text_width(name, {}); ++width) {
        const std::string cut = fitted(name, width, {});
        CHECK(utf8::is_valid(cut));
        CHECK(cut.ends_with("…"));
        CHECK(text_width(cut, {}) <= width);
    }
    CHECK(fitted(name, text_width(name, {}), {}) == name);
}

TEST_CASE("wrapping breaks at spaces and newlines, and loses nothing else") {
    using Lines = std::vector<std::string>;
    CHECK(wrapped("full speed ahead\nnow", text_width("full speed", {}), {}) == Lines{"full speed", "ahead", "now"});
    REQUIRE(rc::check([](std::string text) {
        std::string joined;
        for (const std::string& line : wrapped(text, 20, {})) {
            RC_ASSERT(text_width(line, {}) <= 20);
            joined += line;
        }
        const auto is_gap = [](char character) { return character == ' ' || character == '\n'; };
        std::erase_if(text, is_gap);
        std::erase_if(joined, is_gap);
        RC_ASSERT(joined == text);
    }));
}

} // namespace broadside::view
