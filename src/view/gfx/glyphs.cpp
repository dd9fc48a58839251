#include "view/gfx/glyphs.hpp"

#include "view/gfx/sprite_sheet.hpp"

#include <utf8.h>

namespace broadside::view {
namespace {

constexpr char32_t first_accented = U'À';
constexpr char32_t accented_end = 0x180;

// Latin-1 and Latin Extended-A, from U+00C0 on: each character's plain letter, and under it the name of its accent.
// clang-format off
constexpr std::string_view plain_letters =
    "AAAAAAACEEEEIIIIDNOOOOOXOUUUUYPSAAAAAAACEEEEIIIIDNOOOOO/OUUUUYPY"
    "AAAAAACCCCCCCCDDDDEEEEEEEEEEGGGGGGGGHHHHIIIIIIIIIIJJJJKKKLLLLLLL"
    "LLLNNNNNNNNNOOOOOOOORRRRRRSSSSSSSSTTTTTTUUUUUUUUUUUUWWYYYZZZZZZS";
constexpr std::string_view accents =
    "`'^~:. ,`'^:`'^: ~`'^~:  `'^:'  `'^~:. ,`'^:`'^: ~`'^~:  `'^:' :"
    "~~vv,,''^^..vvvv  ~~vv..,,vv^^vv..,,^^  ~~~~vv,,.   ^^,, '',,vv "
    "   '',,vv   ~~vv::  '',,vv''^^,,vv,,vv  ~~~~vv..::,,^^^^:''..vv ";
// clang-format on
static_assert(plain_letters.size() == accented_end - first_accented && accents.size() == plain_letters.size());

constexpr int accent_room = 3;

Glyph with_accent(const Image& letter, const Image& accent, bool below) {
    Image shape(letter.width(), letter.height() + 2 * accent_room);
    const Canvas canvas(shape);
    canvas.blit(letter, {0, accent_room});
    canvas.blit(accent, {(letter.width() - accent.width() + 1) / 2, below ? accent_room + letter.height() : 0});
    return {shape, -accent_room};
}

class Typeface {
public:
    explicit Typeface(std::string_view path) {
        const SpriteSheet sheet = SpriteSheet::load(path);
        unknown_ = {sheet["unknown"]};
        latin_.assign(accented_end, unknown_);
        latin_[U' '] = {sheet["space"]};
        for (const auto& [name, shape] : sheet.all()) {
            if (utf8::distance(name.begin(), name.end()) == 1) {
                const char32_t character = utf8::peek_next(name.begin(), name.end());
                (character < accented_end ? latin_[character] : others_[character]) = {shape};
            }
        }
        std::copy(&latin_[U'A'], &latin_[U'Z' + 1], &latin_[U'a']);
        for (std::size_t index = 0; index < plain_letters.size(); ++index) {
            const Image& letter = sheet[plain_letters.substr(index, 1)];
            const char accent = accents[index];
            latin_[first_accented + index] =
                accent == ' ' ? Glyph{letter}
                              : with_accent(letter, sheet[std::string("accent") + accent], accent == ',');
        }
    }

    const Glyph& operator[](char32_t character) const {
        if (character < accented_end) {
            return latin_[character];
        }
        const auto found = others_.find(character);
        return found != others_.end() ? found->second : unknown_;
    }

private:
    std::vector<Glyph> latin_;
    std::map<char32_t, Glyph> others_;
    Glyph unknown_;
};

char32_t take_character(std::string_view& text) {
    constexpr char32_t replacement = 0xFFFD;
    constexpr std::size_t longest_character = 4;
    constexpr char32_t ascii_end = 0x80;
    if (const auto first = static_cast<unsigned char>(text.front()); first < ascii_end) {
        text.remove_prefix(1);
        return first;
    }
    const std::string_view head = text.substr(0, longest_character);
    auto next = head.begin();
    if (utf8::find_invalid(head.begin(), head.end()) == head.begin()) {
        text.remove_prefix(1);
        return replacement;
    }
    const char32_t character = utf8::next(next, head.end());
    text.remove_prefix(static_cast<std::size_t>(next - head.begin()));
    return character;
}

} // namespace

const Glyph& take_glyph(std::string_view& text, Font font) {
    static const Typeface small("fonts/small.txt");
    static const Typeface bold("fonts/bold.txt");
    return (font == Font::small ? small : bold)[take_character(text)];
}

} // namespace broadside::view
