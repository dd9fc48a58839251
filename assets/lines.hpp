#pragma once

#include <algorithm>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

// Sprites, fonts, sounds and songs are all lines of words.

namespace broadside::assets {

using Line = std::span<const std::string_view>;

/// Takes from `text` what comes before any of `ends`, and drops that end.
inline std::string_view take_until(std::string_view& text, std::string_view ends) {
    const std::string_view taken = text.substr(0, text.find_first_of(ends));
    text.remove_prefix(std::min(taken.size() + 1, text.size()));
    return taken;
}

/// Calls `read` with each `Line` that is neither blank nor a `#` comment, and adds the file and line to any error.
void read_lines(std::string_view file_name, std::string_view text, auto read) {
    if (constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF"; text.starts_with(byte_order_mark)) {
        text.remove_prefix(byte_order_mark.size());
    }
    std::vector<std::string_view> words;
    for (int number = 1; !text.empty(); ++number) {
        words.clear();
        for (std::string_view line = take_until(text, "\n"); !line.empty();) {
            if (const std::string_view word = take_until(line, " \t\r"); !word.empty()) {
                words.push_back(word);
            }
        }
        try {
            if (!words.empty() && !words.front().starts_with('#')) {
                read(Line(words));
            }
        } catch (const std::runtime_error& error) {
            throw std::runtime_error(std::string(file_name) + ", line " + std::to_string(number) + ": " + error.what());
        }
    }
}

} // namespace broadside::assets
