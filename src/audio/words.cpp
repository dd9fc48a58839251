#include "audio/words.hpp"

#include <SDL_stdinc.h>
#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace broadside::audio {
namespace {

constexpr std::string_view blanks = " \t\r";

/// Takes from `text` what comes before any of `ends`.
std::string_view take_until(std::string_view& text, std::string_view ends) {
    const std::string_view taken = text.substr(0, text.find_first_of(ends));
    text.remove_prefix(std::min(taken.size() + 1, text.size()));
    return taken;
}

} // namespace

bool Words::done() const {
    const std::size_t start = rest_.find_first_not_of(blanks);
    return start == std::string_view::npos || rest_[start] == '#';
}

std::string_view Words::next() {
    if (done()) {
        throw std::runtime_error("the line ends too soon");
    }
    rest_.remove_prefix(rest_.find_first_not_of(blanks));
    return take_until(rest_, blanks);
}

float Words::number(float least, float most) {
    return number_in(next(), least, most);
}

float number_in(std::string_view word, float least, float most) {
    const std::string text(word);
    char* end = nullptr;
    const auto value = static_cast<float>(SDL_strtod(text.c_str(), &end));
    if (const bool in_range = value >= least && value <= most; text.empty() || *end != '\0' || !in_range) {
        throw std::runtime_error(fmt::format("{:?} is not a number from {} to {}", word, least, most));
    }
    return value;
}

void read_lines(std::string_view file_name, std::string_view text, const std::function<void(Words&)>& read) {
    if (constexpr std::string_view byte_order_mark = "\xef\xbb\xbf"; text.starts_with(byte_order_mark)) {
        text.remove_prefix(byte_order_mark.size());
    }
    for (int line = 1; !text.empty(); ++line) {
        try {
            if (Words words(take_until(text, "\n")); !words.done()) {
                read(words);
            }
        } catch (const std::runtime_error& error) {
            throw std::runtime_error(fmt::format("{}: line {}: {}", file_name, line, error.what()));
        }
    }
}

} // namespace broadside::audio
