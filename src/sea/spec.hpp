#pragma once

#include "sea/grid.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace broadside::sea {

enum class Size : std::uint8_t { small, medium, large, huge };
enum class Biome : std::uint8_t { tropic, arctic, citadel };

inline constexpr std::array all_sizes{Size::small, Size::medium, Size::large, Size::huge};
inline constexpr std::array all_biomes{Biome::tropic, Biome::arctic, Biome::citadel};

/// All that the generator needs to know.
struct SeaSpec {
    std::uint64_t seed = 0;
    Size size = Size::medium;
    Biome biome = Biome::tropic;

    friend bool operator==(const SeaSpec&, const SeaSpec&) = default;
};

std::string_view name_of(Size size);
std::string_view name_of(Biome biome);
std::optional<Biome> biome_named(std::string_view name);

/// The cells of a sea of that size.
Box box_of(Size size);

} // namespace broadside::sea
