#include "sea/spec.hpp"

namespace broadside::sea {

std::string_view name_of(Size size) {
    constexpr std::array<std::string_view, all_sizes.size()> names{"small", "medium", "large", "huge"};
    return names[static_cast<std::size_t>(size)];
}

std::string_view name_of(Biome biome) {
    constexpr std::array<std::string_view, all_biomes.size()> names{"tropic", "arctic", "citadel"};
    return names[static_cast<std::size_t>(biome)];
}

std::optional<Biome> biome_named(std::string_view name) {
    for (const Biome biome : all_biomes) {
        if (name_of(biome) == name) {
            return biome;
        }
    }
    return std::nullopt;
}

Box box_of(Size size) {
    constexpr std::array boxes{Box{{}, 80, 45}, Box{{}, 160, 90}, Box{{}, 200, 125}, Box{{}, max_side, max_side}};
    return boxes[static_cast<std::size_t>(size)];
}

} // namespace broadside::sea
