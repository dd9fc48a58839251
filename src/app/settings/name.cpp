#include "app/settings/name.hpp"

#include "wire/name.hpp"

#include <utf8.h>

#include <algorithm>
#include <array>
#include <iterator>

namespace broadside::app {
namespace {

struct CodeRange {
    char32_t first;
    char32_t last;
};

constexpr auto space_codes = std::to_array<CodeRange>({{0x09, 0x0d},
                                                       {0x20, 0x20},
                                                       {0x85, 0x85},
                                                       {0xa0, 0xa0},
                                                       {0x1680, 0x1680},
                                                       {0x2000, 0x200a},
                                                       {0x2028, 0x2029},
                                                       {0x202f, 0x202f},
                                                       {0x205f, 0x205f},
                                                       {0x2800, 0x2800},
                                                       {0x3000, 0x3000}});

/// Controls, direction marks, joiners, fillers, variation selectors and tags.
constexpr auto unseen_codes = std::to_array<CodeRange>(
    {{0x00, 0x1f},     {0x7f, 0x9f},     {0xad, 0xad},       {0x34f, 0x34f},     {0x61c, 0x61c},
     {0x115f, 0x1160}, {0x17b4, 0x17b5}, {0x180b, 0x180f},   {0x200b, 0x200f},   {0x202a, 0x202e},
     {0x2060, 0x206f}, {0x3164, 0x3164}, {0xfe00, 0xfe0f},   {0xfeff, 0xfeff},   {0xffa0, 0xffa0},
     {0xfff0, 0xfffb}, {0xfffe, 0xffff}, {0x1bca0, 0x1bca3}, {0x1d173, 0x1d17a}, {0xe0000, 0xe0fff}});

/// Accents that belong to the character before them.
constexpr auto accent_codes = std::to_array<CodeRange>(
    {{0x300, 0x36f}, {0x1ab0, 0x1aff}, {0x1dc0, 0x1dff}, {0x20d0, 0x20ff}, {0x3099, 0x309a}, {0xfe20, 0xfe2f}});

bool is_among(const auto& ranges, char32_t code) {
    return std::ranges::any_of(ranges, [code](CodeRange range) { return range.first <= code && code <= range.last; });
}

} // namespace

std::string clean_name(std::string_view text) {
    // The space ends any unfinished sequence, at which some versions of the library throw.
    const std::string valid = utf8::replace_invalid(std::string(text) + ' ');
    std::string name;
    std::size_t character_start = 0;
    for (auto next = valid.begin(); next != valid.end() && name.size() <= wire::max_name_bytes;) {
        const char32_t read = utf8::next(next, valid.end());
        const char32_t code = is_among(space_codes, read) ? U' ' : read;
        const bool accent = is_among(accent_codes, code);
        const bool at_word_start = name.empty() || name.back() == ' ';
        if (is_among(unseen_codes, code) || (at_word_start && (accent || code == U' '))) {
            continue;
        }
        character_start = accent ? character_start : name.size();
        utf8::append(code, std::back_inserter(name));
    }
    if (name.size() > wire::max_name_bytes) {
        name.resize(character_start);
    }
    if (name.ends_with(' ')) {
        name.pop_back();
    }
    return name.empty() ? std::string(default_name) : name;
}

void drop_last_character(std::string& text) {
    if (auto last = text.end(); !text.empty()) {
        utf8::unchecked::prior(last);
        text.erase(last, text.end());
    }
}

} // namespace broadside::app
