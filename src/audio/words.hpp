#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace broadside::audio {

/// What is left to read of one line of a sound or music file.
class Words {
public:
    explicit Words(std::string_view line) : rest_(line) {}

    [[nodiscard]] bool done() const;
    /// Throws if there is none.
    std::string_view next();
    /// Throws unless the next word is a number in that range.
    float number(float least, float most);

private:
    std::string_view rest_;
};

/// Throws unless the word is a number in that range.
float number_in(std::string_view word, float least, float most);

/// Calls `read` with each line that is neither blank nor a `#` comment, and adds the file and line to any error.
void read_lines(std::string_view file_name, std::string_view text, const std::function<void(Words&)>& read);

} // namespace broadside::audio
