#include "audio/words.hpp"

#include <SDL_stdinc.h>
#include <fmt/format.h>

#include <stdexcept>

namespace broadside::audio {

bool Words::done() const {
    return rest_.empty() || rest_.front().starts_with('#');
}

std::string_view Words::next() {
    if (done()) {
        throw std::runtime_error("the line ends too soon");
    }
    const std::string_view word = rest_.front();
    rest_ = rest_.subspan(1);
    return word;
}

bool Words::take(std::string_view word) {
    const bool found = !done() && rest_.front() == word;
    rest_ = rest_.subspan(found ? 1 : 0);
    return found;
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

void read_words(std::string_view file_name, std::string_view text, const std::function<void(Words&)>& read) {
    assets::read_lines(file_name, text, [&](assets::Line line) {
        Words words(line);
        read(words);
        if (!words.done()) {
            throw std::runtime_error(fmt::format("{:?} does not belong here", words.next()));
        }
    });
}

} // namespace broadside::audio
