#pragma once

#include <string>
#include <string_view>

namespace broadside::app {

inline constexpr std::string_view default_name = "Captain";

/// A name that is fit to show, send and store, from any bytes: valid UTF-8 with no control, direction or invisible
/// characters, cut between characters to the lobby's limit, and never blank.
std::string clean_name(std::string_view text);

/// `text` must be valid UTF-8, and may be empty.
void drop_last_character(std::string& text);

} // namespace broadside::app
