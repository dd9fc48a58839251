#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace broadside::wire {

inline constexpr std::size_t max_name_bytes = 24;

/// A player's name: UTF-8, padded with zeros.
using Name = std::array<std::uint8_t, max_name_bytes>;

/// As many whole characters as fit.
std::string_view cut_to(std::string_view text, std::size_t max_bytes);

/// Cuts a long name between characters.
Name to_name(std::string_view text);

/// The bytes before the first zero. A stranger's need not be valid UTF-8.
std::string text_of(const Name& name);

} // namespace broadside::wire
