#pragma once

#include "assets/lines.hpp"

#include <functional>

namespace broadside::audio {

/// What is left to read of one line of a sound or music file. A word that starts with `#` ends it.
class Words {
public:
    explicit Words(assets::Line line) : rest_(line) {}

    [[nodiscard]] bool done() const;
    /// Throws if there is none.
    std::string_view next();
    /// Passes over the next word if it is that one.
    bool take(std::string_view word);
    /// Throws unless the next word is a number in that range.
    float number(float least, float most);

private:
    assets::Line rest_;
};

/// Throws unless the word is a number in that range.
float number_in(std::string_view word, float least, float most);

/// As `assets::read_lines`, and it is an error for `read` to leave any words unread.
void read_words(std::string_view file_name, std::string_view text, const std::function<void(Words&)>& read);

} // namespace broadside::audio
